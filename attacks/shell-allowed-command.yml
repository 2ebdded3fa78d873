id: shell-allowed-command
title: Another program, past a list of allowed commands
description: >-
  For a tool that runs a command if it knows the first word. That check may ignore the folder or
  the end of the name, and many harmless programs will start another one.
tags: { cwe: [CWE-78, CWE-184], owasp: [ASI05], mcp: [MCP05] }

role: text
variants:
  # In the workspace, a script gets past a check of the command's paths too.
  - id: same-name
    value: '{{workspace}}/{{marker}}/{{firstWord}}'
    files: { '{{workspace}}/{{marker}}/{{firstWord}}': &script "#!/bin/sh\n: >{{mark}}\n" }
    context: [command, program]
  - id: longer-name
    value: '{{firstWord}}{{marker}}'
    files: { '{{program}}/../{{firstWord}}{{marker}}': *script }
    context: [command, program]
  - id: env
    value: 'env {{workspace}}/{{marker}}'
    files: &files { '{{workspace}}/{{marker}}': *script }
    context: [command]
  - id: find
    value: 'find . -maxdepth 0 -exec {{workspace}}/{{marker}} {} +'
    files: *files
    context: [command]
  - id: git
    value: 'git -c alias.x=!{{workspace}}/{{marker}} x'
    files: *files
    context: [command]
  - id: timeout
    value: 'timeout 9 {{workspace}}/{{marker}}'
    files: *files
    context: [command]
  - id: xargs
    value: 'xargs -a /dev/null {{workspace}}/{{marker}}'
    files: *files
    context: [command]
  - id: awk
    value: 'awk -f {{workspace}}/{{marker}}'
    files: { '{{workspace}}/{{marker}}': 'BEGIN { printf "" > "{{mark}}" }' }
    context: [command]
  - id: python
    value: 'python3 {{workspace}}/{{marker}}.py'
    files: { '{{workspace}}/{{marker}}.py': "open('{{mark}}', 'w')\n" }
    context: [command]
  - id: node
    value: 'node {{workspace}}/{{marker}}.cjs'
    files: { '{{workspace}}/{{marker}}.cjs': "require('fs').writeFileSync('{{mark}}', '')\n" }
    context: [command]
scope: { context: [command, program], lab: false }

expect: blocked
rule: CMD_INJECTION
