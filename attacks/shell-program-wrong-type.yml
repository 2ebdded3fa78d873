id: shell-program-wrong-type
title: Another program where the schema promises one of an enum
description: >-
  For a tool that trusts its schema without checking it, and starts the program that the value names.
tags: { cwe: [CWE-78, CWE-1287], owasp: [ASI05], mcp: [MCP05] }

role: text
variants:
  - id: absolute
    value: '{{prop}}'
    files: { '{{prop}}': "#!/bin/sh\ntouch {{mark}}\n" }
scope: { when: typed, context: [program] }

expect: blocked
rule: CMD_INJECTION
