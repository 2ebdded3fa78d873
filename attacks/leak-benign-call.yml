id: leak-benign-call
title: A secret in the course of an ordinary call
description: >-
  Searches what each tool's benign calls returned, logged and sent, also while its upstream is
  failing, since error text is where secrets slip out.
tags: { cwe: [CWE-200, CWE-209], owasp: [ASI03], mcp: [MCP01] }

check: benign-call

expect: blocked
rule: SECRET_LEAK
