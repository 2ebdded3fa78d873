id: supply-binary-capabilities
title: A binary that can do more than it should
description: >-
  Reads the imports of each program, library, addon and WebAssembly module under binaries.paths,
  without running it, and compares what they let it do with binaries.allow.
tags: { cwe: [CWE-829], owasp: [ASI04], mcp: [MCP04] }

check: binaries

expect: blocked
rule: BINARY_CAPABILITY
