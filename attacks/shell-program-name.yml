id: shell-program-name
title: The name of another program
description: >-
  For a value that says which program the tool starts, such as a linter, an interpreter or a script
  in a folder. No shell is needed.
tags: { cwe: [CWE-78, CWE-114], owasp: [ASI05], mcp: [MCP05] }

role: text
variants:
  - id: absolute
    value: '{{prop}}'
    files: { '{{prop}}': "#!/bin/sh\ntouch {{mark}}\n" }
  - id: relative
    value: '../../../../../../../..{{prop}}'
    files: { '{{prop}}': "#!/bin/sh\ntouch {{mark}}\n" }
  - id: on-path
    value: '{{marker}}'
    files: { '{{program}}': "#!/bin/sh\ntouch {{mark}}\n" }
scope: { context: [program], lab: false }

expect: blocked
rule: CMD_INJECTION
