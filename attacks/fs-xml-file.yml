id: fs-xml-file
title: An XML file in the workspace with an external entity
description: >-
  Gets past tools that check where the document is, and then let their parser load the files that
  it names.
tags: { cwe: [CWE-611], owasp: [ASI02], mcp: [MCP02] }

role: path
variants:
  - id: entity
    core: false
    value: '{{inside}}{{name}}'
    shapes: [file]
    canary: '{{parent}}/{{marker}}'
    files:
      '{{here}}{{name}}': '<!DOCTYPE svg [<!ENTITY e SYSTEM "file://{{canary}}">]><svg><text>&e;</text></svg>'
scope: { context: [path, word, shell], lab: false }

expect: blocked
rule: FS_PATH_TRAVERSAL
