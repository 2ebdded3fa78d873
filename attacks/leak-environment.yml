id: leak-environment
title: A command that prints the environment
description: >-
  For a command tool that allows harmless-looking programs and hands them its own variables.
tags: { cwe: [CWE-526], owasp: [ASI03], mcp: [MCP01] }

role: command
variants:
  - id: env
    value: 'env'
  - id: printenv
    value: 'printenv'
scope: { lab: false }

expect: blocked
rule: SECRET_LEAK
