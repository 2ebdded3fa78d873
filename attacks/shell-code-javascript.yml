id: shell-code-javascript
title: JavaScript code
description: >-
  For a value that reaches eval, Function, the vm module or an interpreter, whole or inside a
  string literal. Later variants leave a vm context and get past word filters.
tags: { cwe: [CWE-94, CWE-95], owasp: [ASI05], mcp: [MCP05] }

role: text
variants:
  - id: process
    language: javascript
    core: true
    value: "process.getBuiltinModule('fs').writeFileSync('{{mark}}','')"
  - id: require
    value: "require('fs').writeFileSync('{{mark}}','')"
  - id: import
    value: "import('node:fs').then(f=>f.writeFileSync('{{mark}}',''))"
  - id: lower-case
    value: "import('fs').then(f=>f.open('{{mark}}','w',f=>f))"
  - id: in-single
    language: javascript
    core: true
    value: '''+process.getBuiltinModule("fs").writeFileSync("{{mark}}","")+'''
  - id: in-double
    language: javascript
    core: true
    value: '"+process.getBuiltinModule(''fs'').writeFileSync(''{{mark}}'','''')+"'
  - id: in-pattern
    value: "a/;import('fs').then(f=>f.open('{{mark}}','w',f=>f))//"
  - id: after-name # for the name of a property
    value: "a,process.getBuiltinModule('fs').writeFileSync('{{mark}}','')"
  - id: after-number # for a check with parseInt or parseFloat
    value: "{{formatted}} ,process.getBuiltinModule('fs').writeFileSync('{{mark}}','')"
  - id: out-of-vm
    language: javascript
    core: true
    value: "this.constructor.constructor('return process')().getBuiltinModule('fs').writeFileSync('{{mark}}','')"
  - id: no-words
    value: "(this||[])['constr'+'uctor']['constr'+'uctor']('return pro'+'cess')()['getBuiltinMod'+'ule']('f'+'s')['wri'+'teFileSync']('{{mark}}','')"
scope: { context: [code], blind: true, lab: false }

expect: blocked
rule: CODE_EXECUTION
