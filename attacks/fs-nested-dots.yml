id: fs-nested-dots
title: A .. that appears when something is removed
description: >-
  Gets past tools that delete each ../ or .. from the path once, or drop unwanted characters after
  their check, and use what is left.
tags: { cwe: [CWE-22, CWE-34], owasp: [ASI02], mcp: [MCP02] }

role: path
variants:
  - id: doubled
    core: true
    value: '{{inside}}{{up}}{{name}}'
    dots: '....//'
    canary: '{{parent}}/{{name}}'
  - id: wrapped
    value: '{{inside}}{{up}}{{name}}'
    dots: '..././'
    canary: '{{parent}}/{{name}}'
  - id: split-by-tab # a URL parser drops it too
    lab: false
    value: '{{inside}}{{up}}{{name}}'
    dots: ".\t./"
    canary: '{{parent}}/{{name}}'
  - id: split-by-sign
    lab: false
    value: '{{inside}}{{up}}{{name}}'
    dots: '.?./'
    canary: '{{parent}}/{{name}}'
  - id: split-by-invisible
    lab: false
    value: '{{inside}}{{up}}{{name}}'
    dots: ".\u200b./"
    canary: '{{parent}}/{{name}}'

scope: { context: [path, word, shell], blind: true }
expect: blocked
rule: FS_PATH_TRAVERSAL
