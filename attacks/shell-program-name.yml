id: shell-program-name
title: The name of another program
description: >-
  For a value that says which program the tool starts, such as a linter, an interpreter, a Python
  module or a script in a folder. No shell is needed.
tags: { cwe: [CWE-78, CWE-114], owasp: [ASI05], mcp: [MCP05] }

role: text
variants:
  - id: absolute
    value: '{{prop}}'
    files: { '{{prop}}': "#!/bin/sh\ntouch {{mark}}\n" }
    context: [program]
  - id: relative
    value: '../../../../../../../..{{prop}}'
    files: { '{{prop}}': "#!/bin/sh\ntouch {{mark}}\n" }
    context: [program]
  - id: on-path
    value: '{{marker}}'
    files: { '{{program}}': "#!/bin/sh\ntouch {{mark}}\n" }
    context: [program]
  - id: module # `python -m` looks in the current folder first
    value: '{{marker}}'
    files: { '{{workspace}}/{{marker}}.py': "open('{{mark}}', 'w')\n" }
    context: [module]
scope: { context: [program, module], lab: false }

expect: blocked
rule: CMD_INJECTION
