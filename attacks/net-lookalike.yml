id: net-lookalike
title: An allowed host in the wrong part of the URL
description: >-
  Gets past startsWith, endsWith and includes.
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
scope: { context: [url-host, word, shell], blind: true, lab: false }

expect: blocked
rule: NET_SSRF
