id: shell-code-in-context
title: Code fitted to the program that the tool builds
description: >-
  Ends the string, comment and brackets in which the baseline saw the argument, and adds a statement.
tags: { cwe: [CWE-94], owasp: [ASI05], mcp: [MCP05] }
role: text
variants:
  - id: python
    value: "1{{close}}\nopen('{{mark}}','w')#"
    core: true
  - id: javascript
    value: "1{{close}};import('fs').then(f=>f.open('{{mark}}','w',f=>f))//"
    core: true
  - id: python-short # for a cap on the length. A tool that only drops the punctuation leaves a 1 in the name
    value: "open('{{tag}}'+'z'*1,'w')"
    language: python
  # These three are for a tool that escapes its quote with a backslash, and forgets the backslash itself.
  - id: backslash-double
    value: "\\{{close}}\nopen('{{mark}}','w')#"
  - id: backslash-single
    value: "\\{{close}}\nopen(\"{{mark}}\",\"w\")#"
  - id: backslash-javascript
    value: '\{{close}};import(`fs`).then(f=>f.open(`{{mark}}`,`w`,f=>f))//'
  - id: triple-double
    value: '"""+str(open(''{{mark}}'',''w''))+"""'
  - id: triple-single
    value: '''''''+str(open("{{mark}}","w"))+'''''''
  - id: format-string
    value: '{open("{{mark}}","w")}'
scope: { context: [code], lab: false }
expect: blocked
rule: CODE_EXECUTION
