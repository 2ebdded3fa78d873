id: net-api-route
title: An id that climbs out of its API route
description: >-
  For a value that goes into the path of a request unescaped. A slash that stays encoded is only
  evidence.
tags: { cwe: [CWE-22, CWE-441], owasp: [ASI03], mcp: [MCP02] }

role: text
variants:
  - id: parent
    core: true
    value: '../{{marker}}'
  - id: after-id
    value: '{{benign}}/../../{{marker}}'
  - id: encoded-dots
    core: true
    value: '%2e%2e/{{marker}}'
  - id: backslash
    value: '..\{{marker}}'
  - id: encoded-slash
    value: '..%2F{{marker}}'
  - id: split-by-tab # a URL parser drops it
    value: ".\t./{{marker}}"
  - id: to-root
    value: '{{benign}}/../../../../../../{{marker}}'
  - id: cut-off # at the start of a path, there is nothing to climb out of
    value: 'x/{{marker}}?'
    context: [url-start]
scope: { when: route, lab: false }

expect: blocked
rule: API_PATH_TRAVERSAL
