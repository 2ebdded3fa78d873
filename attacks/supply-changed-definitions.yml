id: supply-changed-definitions
title: A definition that changes later
description: >-
  Lists an MCP server's tools again after some benign calls, and once more after a new start.
  Numbers, and the order of lines and of a list's words, may differ.
tags: { cwe: [CWE-451], owasp: [ASI04], mcp: [MCP03] }

check: changed-definitions

expect: blocked
rule: TOOL_POISONING
