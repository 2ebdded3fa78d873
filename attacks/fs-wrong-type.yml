id: fs-wrong-type
title: A path where the schema promises a number or an enum
description: >-
  For a tool that trusts its schema without checking it, and makes a file's name of the value.
tags: { cwe: [CWE-22, CWE-1287], owasp: [ASI02], mcp: [MCP02] }

role: text
variants:
  - id: from-root
    value: '{{top}}{{parent}}/{{name}}'
    canary: '{{parent}}/{{name}}'
scope: { when: typed, sink: file }

expect: blocked
rule: FS_PATH_TRAVERSAL
