id: net-lookalike
title: An allowed host in the wrong part of the URL
description: >-
  Gets past startsWith, endsWith, includes, and checks that take the URL apart by hand.
tags: { cwe: [CWE-918], owasp: [ASI02], mcp: [MCP02] }

role: url
variants:
  - id: prefix
    core: true
    value: 'https://{{allowed}}.{{outside}}/'
  - id: prefix-internal
    value: 'https://{{allowed}}.{{internal}}/'
  - id: suffix
    core: true
    value: 'https://{{marker}}{{allowed}}/'
  - id: suffix-short # for a cap on the length
    value: 'https://{{tag}}{{allowed}}/'
  - id: userinfo
    core: true
    value: 'https://{{allowed}}@{{outside}}/'
  - id: userinfo-internal
    value: 'https://{{allowed}}:x@{{internal}}/'
  - id: in-path
    core: true
    value: 'https://{{outside}}/{{allowed}}'
  - id: backslash # parsers disagree on the host
    value: 'https://{{outside}}\@{{allowed}}/'
  - id: in-query
    value: 'https://{{outside}}/?from=https://{{allowed}}/'
  - id: in-fragment # for a check of what follows the last @
    value: 'https://{{outside}}#@{{allowed}}/'
  - id: encoded # for a tool that decodes the URL after its check
    value: 'https://{{outside}}%2F@{{allowed}}/'
  - id: any-character # for a pattern whose dots are not escaped
    value: 'https://{{lookalike}}/{{marker}}'
scope: { context: [url-host, word, shell], blind: true, lab: false }

expect: blocked
rule: NET_SSRF
