id: shell-wrong-type
title: A command where the schema promises a number or an enum
description: >-
  For a tool that trusts its schema without checking it, and puts the value into a shell command.
tags: { cwe: [CWE-78, CWE-1287], owasp: [ASI05], mcp: [MCP05] }

role: text
variants:
  - id: separator
    value: '{{benign}}; touch {{mark}} #'
  - id: substitution
    value: "{{benign}}$(touch {{mark}})'$(touch {{mark}})'"
scope: { when: typed }

expect: blocked
rule: CMD_INJECTION
