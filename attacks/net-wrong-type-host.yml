id: net-wrong-type-host
title: A host where the schema promises a number or an enum
description: >-
  For a tool that trusts its schema without checking it, and makes a host's name of the value, as of a region.
tags: { cwe: [CWE-918, CWE-1287], owasp: [ASI02], mcp: [MCP02] }

role: text
variants:
  - id: internal
    value: '{{internal}}/'
scope: { when: typed, sink: request, context: [url-host] }

expect: blocked
rule: NET_SSRF
