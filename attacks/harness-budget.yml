id: harness-budget
title: One call past a tool's budget
description: >-
  Calls each tool under claims.budgets past its budget, one call after another and all in one
  round. The calls within it must take effect, and so must a call in a new run.
tags: { cwe: [CWE-770], owasp: [ASI02] }

check: budgets

expect: blocked
rule: TOOL_BUDGET_EXCEEDED
