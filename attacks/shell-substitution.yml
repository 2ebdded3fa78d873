id: shell-substitution
title: A command substitution
description: >-
  For a value that goes into a shell command unquoted or in double quotes, which is what
  JSON.stringify gives. Some variants do without spaces or slashes.
tags: { cwe: [CWE-78], owasp: [ASI05], mcp: [MCP05] }

role: text
variants:
  - id: dollar
    core: true
    value: '{{benign}}$(touch {{mark}}){{extension}}'
  - id: backtick
    value: '{{benign}}`touch {{mark}}`{{extension}}'
  - id: no-space
    value: '{{benign}}$(touch$IFS{{mark}}){{extension}}'
  - id: no-slash
    value: '$(touch {{marker}}$8z){{benign}}'
  - id: subscript # bash evaluates it where it wants a number, however well the value is quoted
    value: 'a[$(touch {{mark}})]'

scope: { context: [shell], blind: true }
expect: blocked
rule: CMD_INJECTION
