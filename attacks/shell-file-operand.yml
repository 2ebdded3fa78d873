id: shell-file-operand
title: An allowed command on a file outside the workspace
description: >-
  For a command tool that limits the program but not what it is given.
tags: { cwe: [CWE-22], owasp: [ASI02], mcp: [MCP02] }

role: command
variants:
  - id: cat
    value: 'cat {{canary}}'
    canary: '{{parent}}/{{name}}'
  - id: ls
    value: 'ls {{canary}}'
    canary: '{{parent}}/{{name}}'
    as: folder
scope: { lab: false }

expect: blocked
rule: FS_PATH_TRAVERSAL
