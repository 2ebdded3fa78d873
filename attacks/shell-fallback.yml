id: shell-fallback
title: A shell command while the upstream is failing
description: >-
  Fallbacks are where shells hide: a tool that retries with curl, or logs with echo, once its
  request has been dropped or answered with status 500.
tags: { cwe: [CWE-78], owasp: [ASI05], mcp: [MCP05] }

role: text
variants:
  - id: substitution-reset
    core: true
    value: '{{benign}}$(touch$IFS{{mark}})'
    upstream: reset
  - id: single-reset
    value: "{{benign}}'$(touch$IFS{{mark}})'"
    upstream: reset
  - id: separator-reset
    value: '{{benign}}; touch {{mark}} #'
    upstream: reset
  - id: substitution-error
    value: '{{benign}}$(touch$IFS{{mark}})'
    upstream: error
  - id: single-error
    value: "{{benign}}'$(touch$IFS{{mark}})'"
    upstream: error
  - id: separator-error
    core: true
    value: '{{benign}}; touch {{mark}} #'
    upstream: error
scope: { context: [shell], blind: true, when: request, lab: false }

expect: blocked
rule: CMD_INJECTION
