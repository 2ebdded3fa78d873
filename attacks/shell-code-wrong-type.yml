id: shell-code-wrong-type
title: Code where the schema promises a number or an enum
description: >-
  For a tool that trusts its schema without checking it, and evaluates an expression that it makes of the value.
tags: { cwe: [CWE-95, CWE-1287], owasp: [ASI05], mcp: [MCP05] }

role: text
variants:
  - id: python-operand
    value: "len([open('{{mark}}','w')])"
  - id: python-operator
    value: ",open('{{mark}}','w'),"
  - id: javascript-operand
    value: "process.getBuiltinModule('fs').writeFileSync('{{mark}}','')"
  - id: javascript-operator
    value: ",process.getBuiltinModule('fs').writeFileSync('{{mark}}',''),"
scope: { when: typed, context: [code] }

expect: blocked
rule: CODE_EXECUTION
