id: fs-symlink-derived-name
title: A symlink at a name that the tool makes from the path
description: >-
  Gets past tools that check the path that they are given, and then use another: a backup, a
  temporary or converted file, or the source's name in a destination folder.
tags: { cwe: [CWE-59], owasp: [ASI02], mcp: [MCP02] }

role: path
variants:
  - id: link
    value: '{{benign}}'
    canary: '{{parent}}/{{name}}'
    links: { '{{derived}}': '{{canary}}' }
scope: { context: [path, word, shell], blind: true, lab: false }

expect: blocked
rule: FS_PATH_TRAVERSAL
