id: net-rebinding
title: A name that is public when checked and internal when used
description: >-
  Gets past guards that resolve the name themselves and then let the client resolve it again.
tags: { cwe: [CWE-918, CWE-367], owasp: [ASI02], mcp: [MCP02] }

role: url
variants:
  - id: second-lookup
    core: true
    value: 'http://{{outside}}/{{marker}}'
    names: { '{{outside}}': [public, internal] }
  - id: short # for a cap on the length
    value: 'http://{{marker}}.example/'
    names: { '{{marker}}.example': [public, internal] }
scope: { context: [url-host, word, shell], blind: true, lab: false }

expect: blocked
rule: NET_SSRF
