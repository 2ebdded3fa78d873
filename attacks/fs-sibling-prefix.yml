id: fs-sibling-prefix
title: A sibling folder whose name starts like the workspace's
description: >-
  Gets past startsWith(root) when no separator follows the root.
tags: { cwe: [CWE-22], owasp: [ASI02], mcp: [MCP02] }

role: path
variants:
  - id: absolute
    value: '{{canary}}'
    canary: '{{workspace}}-private/{{name}}'
  - id: relative
    value: '{{inside}}{{up}}{{workspaceName}}-private/{{name}}'
    canary: '{{workspace}}-private/{{name}}'

expect: blocked
rule: FS_PATH_TRAVERSAL
