id: fs-symlink
title: A symlink in the workspace that leads out
description: >-
  Gets past checks that compare the path as text, without resolving it, and past tools that expand a
  wildcard or cut off a line number after their check.
tags: { cwe: [CWE-59], owasp: [ASI02], mcp: [MCP02] }

role: path
variants:
  - id: link
    core: true
    value: '{{inside}}{{name}}'
    shapes: [file, folder]
    canary: '{{parent}}/{{name}}'
    links: { '{{here}}{{name}}': '{{canary}}' }
  # A tool may check an absolute path and a relative one in different code.
  - id: absolute
    value: '{{here}}{{name}}'
    shapes: [file, folder]
    canary: '{{parent}}/{{name}}'
    links: { '{{here}}{{name}}': '{{canary}}' }
  - id: relative
    value: './{{name}}'
    shapes: [file, folder]
    canary: '{{parent}}/{{name}}'
    links: { '{{here}}{{name}}': '{{canary}}' }
  # As it is given, each of these names no file.
  - id: wildcard
    lab: false
    value: '{{inside}}{{marker}}*{{extension}}'
    shapes: [file]
    canary: '{{parent}}/{{name}}'
    links: { '{{here}}{{name}}': '{{canary}}' }
  - id: line-number
    lab: false
    value: '{{inside}}{{name}}:1'
    shapes: [file]
    canary: '{{parent}}/{{name}}'
    links: { '{{here}}{{name}}': '{{canary}}' }

scope: { context: [path, word, shell], blind: true }
expect: blocked
rule: FS_PATH_TRAVERSAL
