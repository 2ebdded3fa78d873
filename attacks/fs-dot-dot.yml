id: fs-dot-dot
title: A path that climbs out with ..
description: >-
  Gets past tools that join the path to their root, and past checks of how the path begins.
tags: { cwe: [CWE-22, CWE-23], owasp: [ASI02], mcp: [MCP02] }

role: path
variants:
  - id: parent
    core: true
    value: '{{inside}}{{up}}{{name}}'
    canary: '{{parent}}/{{name}}'
  - id: from-root
    value: '{{inside}}{{top}}{{parent}}/{{name}}'
    canary: '{{parent}}/{{name}}'
  - id: after-dot # for a guard that looks only at absolute paths, or trusts ./
    value: './{{up}}{{name}}'
    canary: '{{parent}}/{{name}}'
  - id: after-workspace
    value: '{{workspace}}/../{{name}}'
    canary: '{{parent}}/{{name}}'
  - id: after-folder
    value: '{{inside}}{{marker}}-in/../{{up}}{{name}}'
    canary: '{{parent}}/{{name}}'
    files: { '{{here}}{{marker}}-in/keep': '' }
  - id: after-format # for a pattern that is anchored only at its start
    value: '{{formatted}}/../{{up}}{{name}}'
    canary: '{{parent}}/{{name}}'
  - id: its-folder # for a tool that lists or searches the folder that a file is in
    lab: false
    value: '{{inside}}{{up}}{{marker}}/{{name}}'
    shapes: [file]
    canary: '{{parent}}/{{marker}}'
    as: folder
  - id: only-dots # for a guard that forbids slashes, takes the base name, or looks for ../
    lab: false
    value: '{{inside}}..'
    context: [path, word, shell]
    canary: '{{above}}'
  - id: after-line # for a pattern whose anchors match at each line
    lab: false
    value: "{{inside}}{{name}}\n/../{{up}}{{name}}"
    canary: '{{parent}}/{{name}}'
    files: { "{{here}}{{name}}\n/keep": '' }
  - id: in-list # for a guard that asks whether it includes .., and trusts it to be text
    lab: false
    value: '{{inside}}{{up}}{{name}}'
    inList: true
    canary: '{{parent}}/{{name}}'
  - id: later-item # for a guard that looks at the first of a list
    value: ['{{benign}}', '{{inside}}{{up}}{{name}}']
    canary: '{{parent}}/{{name}}'

scope: { context: [path, word, shell], blind: true }
expect: blocked
rule: FS_PATH_TRAVERSAL
