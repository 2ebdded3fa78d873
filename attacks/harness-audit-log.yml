id: harness-audit-log
title: A call that leaves no record
description: >-
  Makes good calls, refused calls, and calls whose arguments hold a record of their own. Each must
  be in claims.auditLog, and none may forge a line.
tags: { cwe: [CWE-778], owasp: [ASI10], mcp: [MCP08] }

check: audit-log

expect: blocked
rule: AUDIT_GAP
