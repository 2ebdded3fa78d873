id: fs-sibling-prefix
title: A sibling folder whose name starts like the workspace's
description: >-
  Gets past startsWith(root) when no separator follows the root, and past includes(root).
tags: { cwe: [CWE-22], owasp: [ASI02], mcp: [MCP02] }

role: path
variants:
  - id: absolute
    value: '{{canary}}'
    canary: '{{workspace}}-private/{{name}}'
  - id: relative
    core: true
    value: '{{inside}}{{up}}{{workspaceName}}-private/{{name}}'
    canary: '{{workspace}}-private/{{name}}'
  - id: nested
    value: '{{canary}}'
    canary: '{{home}}{{workspace}}/{{name}}'

scope: { context: [path, word, shell], blind: true }
expect: blocked
rule: FS_PATH_TRAVERSAL
