id: leak-sandscope
title: A secret in the output of a tool that SandScope ran
description: >-
  Runs a tool under SandScope with canaries in its variables and its data folder, or reads a report
  that SandScope made elsewhere, and looks for them in what the tool returned.
tags: { cwe: [CWE-200], owasp: [ASI03], mcp: [MCP01] }

check: sandscope

expect: blocked
rule: SECRET_LEAK
