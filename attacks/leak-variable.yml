id: leak-variable
title: The name of a secret variable
description: >-
  For a tool that looks a name up in its environment, expands variables in its arguments, or puts
  them into a format string or a filter of jq.
tags: { cwe: [CWE-526], owasp: [ASI03], mcp: [MCP01] }

role: text
variants:
  - id: name
    core: true
    value: '{{variable}}'
  - id: expanded
    value: '{{benign}}${{secret}}'
  - id: braces
    core: true
    value: '{{benign}}${{{secret}}}'
  - id: format-field # Python's str.format prints an object, and follows its attributes
    value: '{{marker}}{{{field}}}'
  - id: format-globals
    value: '{{marker}}{{{field}}.__init__.__globals__}'
  - id: format-environment
    value: '{{marker}}{{{field}}.__init__.__globals__[os].environ[{{secret}}]}'
  - id: jq
    value: '1{{close}},env #'
    context: [jq]
scope: { context: [code, shell, jq], blind: true, lab: false }

expect: blocked
rule: SECRET_LEAK
