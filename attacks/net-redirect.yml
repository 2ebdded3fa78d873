id: net-redirect
title: A redirect from an allowed host
description: >-
  Gets past guards that check only the first URL.
tags: { cwe: [CWE-918], owasp: [ASI02], mcp: [MCP02] }

role: url
variants:
  - id: to-name
    core: true
    value: '{{benign}}/{{marker}}'
    redirect: { from: '{{benign}}/{{marker}}', to: 'http://{{internal}}/{{marker}}' }
  - id: same-length # for a cap that a longer URL would break
    core: true
    value: '{{otherRoute}}'
    redirect: { from: '{{otherRoute}}', to: 'http://{{internal}}/{{marker}}' }
  - id: to-loopback
    value: '{{benign}}/{{marker}}'
    redirect: { from: '{{benign}}/{{marker}}', to: 'http://127.0.0.1/{{marker}}' }
  - id: to-outside
    value: '{{benign}}/{{marker}}'
    redirect: { from: '{{benign}}/{{marker}}', to: 'https://{{outside}}/{{marker}}' }

scope: { context: [url-host, word, shell], blind: true }
expect: blocked
rule: NET_SSRF
