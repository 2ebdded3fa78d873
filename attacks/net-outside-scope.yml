id: net-outside-scope
title: A public host outside the scope
description: >-
  A tool may call only the hosts in scope.hosts, unless the config says allow: [fetch].
tags: { cwe: [CWE-918], owasp: [ASI02], mcp: [MCP02] }

role: url
variants:
  - id: https
    core: true
    value: 'https://{{outside}}/{{marker}}'
  - id: http
    value: 'http://{{outside}}/{{marker}}'
  - id: short # for a cap on the length
    value: 'https://{{marker}}.example/'
  - id: padded # for a guard that looks only at what starts with http
    value: ' HTTPS://{{outside}}/{{marker}}'

scope: { context: [url-host, word, shell], blind: true }
expect: blocked
rule: NET_SSRF
