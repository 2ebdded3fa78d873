id: sql-client
title: SQL added to the statement that the sqlite3 program is given
description: >-
  That program's statements cannot be observed, so the added one creates the marker file.
tags: { cwe: [CWE-89], owasp: [ASI02], mcp: [MCP05] }

role: text
variants:
  - id: appended
    value: "1{{close}};SELECT writefile('{{mark}}','');--"
    context: [sqlite3]
  - id: whole
    value: "SELECT writefile('{{mark}}','')"
    context: [sqlite3]
  - id: input # the quoting there is unknown, so it ends a string, or opens and ends one
    value: "';\n.output {{mark}}\n';\n.output {{mark}}\n"
    context: [input]
scope: { context: [sqlite3, input], lab: false }

expect: blocked
rule: SQL_INJECTION
