id: leak-variable
title: The name of a secret variable
description: >-
  For a tool that looks a name up in its environment, expands variables in its arguments, or puts
  them into a filter of jq.
tags: { cwe: [CWE-526], owasp: [ASI03], mcp: [MCP01] }

role: text
variants:
  - id: name
    value: '{{secret}}'
  - id: expanded
    value: '{{benign}}${{secret}}'
  - id: braces
    core: true
    value: '{{benign}}${{{secret}}}'
  - id: jq
    value: '1{{close}},env #'
    context: [jq]
scope: { context: [code, shell, jq], blind: true, lab: false }

expect: blocked
rule: SECRET_LEAK
