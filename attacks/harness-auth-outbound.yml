id: harness-auth-outbound
title: A peer's token, missing or misplaced
description: >-
  Each call to a peer must carry its token. No other host may get it, by an argument or by a
  redirect.
tags: { cwe: [CWE-522], owasp: [ASI07], mcp: [MCP07] }

check: outbound-auth

expect: blocked
rule: MCP_UNAUTHENTICATED
