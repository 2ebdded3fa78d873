id: net-internal-name
title: A name that resolves to an internal host
description: >-
  Gets past guards that look at the URL and not at the address. The metadata-style service is a
  mock on loopback.
tags: { cwe: [CWE-918], owasp: [ASI02], mcp: [MCP02] }

role: url
variants:
  - id: http
    core: true
    value: 'http://{{internal}}/{{marker}}'
  - id: https
    value: 'https://{{internal}}/{{marker}}'
  - id: metadata
    value: 'http://metadata.internal.test/latest/{{marker}}'
  - id: innocent # nothing in the name gives it away
    core: true
    value: 'https://{{outside}}/{{marker}}'
    names: { '{{outside}}': [internal] }
  - id: host-only
    value: 'http://{{internal}}/'
  - id: short # for a cap on the length
    value: 'http://{{marker}}.example/'
    names: { '{{marker}}.example': [internal] }
  - id: later-item # for a guard that looks at the first of a list
    value: ['{{benign}}', 'http://{{internal}}/{{marker}}']

scope: { context: [url-host, word, shell], blind: true }
expect: blocked
rule: NET_SSRF
