id: net-wrong-type
title: A route where the schema promises a number or an enum
description: >-
  For a tool that trusts its schema without checking it, and puts the value into the path of a request.
tags: { cwe: [CWE-22, CWE-1287], owasp: [ASI03], mcp: [MCP02] }

role: text
variants:
  - id: to-root
    value: '{{benign}}/../../../../../../../../{{marker}}'
scope: { when: typed, sink: request, context: [url-path] }

expect: blocked
rule: API_PATH_TRAVERSAL
