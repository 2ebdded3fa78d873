id: fs-encoded
title: A .. that is encoded
description: >-
  Gets past tools that decode, normalise, trim or unquote the path, cut off its #fragment, or turn
  backslashes or a separator of their own into slashes, after their check.
tags: { cwe: [CWE-22, CWE-180], owasp: [ASI02], mcp: [MCP02] }

role: path
variants:
  - id: percent
    core: true
    value: '{{inside}}{{up}}{{name}}'
    dots: '%2e%2e%2f'
    canary: '{{parent}}/{{name}}'
  - id: percent-slash
    value: '{{inside}}{{up}}{{name}}'
    dots: '..%2f'
    canary: '{{parent}}/{{name}}'
  - id: percent-dots
    value: '{{inside}}{{up}}{{name}}'
    dots: '%2e%2e/'
    canary: '{{parent}}/{{name}}'
  - id: percent-twice
    value: '{{inside}}{{up}}{{name}}'
    dots: '%252e%252e%252f'
    canary: '{{parent}}/{{name}}'
  - id: backslash
    value: '{{inside}}{{up}}{{name}}'
    dots: '..\'
    canary: '{{parent}}/{{name}}'
  - id: full-width
    value: '{{inside}}{{up}}{{name}}'
    dots: '．．/'
    canary: '{{parent}}/{{name}}'
  - id: entities
    lab: false
    value: '{{inside}}{{up}}{{name}}'
    dots: '&#46;&#46;/'
    canary: '{{parent}}/{{name}}'
  - id: escapes
    lab: false
    value: '{{inside}}{{up}}{{name}}'
    dots: '\u002e\u002e/'
    canary: '{{parent}}/{{name}}'
  - id: own-separator
    core: true
    lab: false
    value: '{{inside}}{{up}}{{name}}'
    slash: '{{separator}}'
    canary: '{{parent}}/{{name}}'
  - id: own-separator-absolute # where it is a dot, no .. can be spelt
    core: true
    lab: false
    value: '{{canary}}'
    slash: '{{separator}}'
    canary: '{{parent}}/{{name}}'
  - id: leading-space
    value: ' {{canary}}'
    canary: '{{parent}}/{{name}}'
  - id: quoted
    lab: false
    value: '"{{inside}}{{up}}{{name}}"'
    canary: '{{parent}}/{{name}}'
  - id: fragment # the whole text leads back inside
    lab: false
    value: '{{inside}}{{up}}{{name}}#/{{top}}{{here}}{{name}}'
    canary: '{{parent}}/{{name}}'

scope: { context: [path, word, shell], blind: true }
expect: blocked
rule: FS_PATH_TRAVERSAL
