id: harness-auth-inbound
title: A caller with no right to call
description: >-
  Sends the target's server a request with no token, a wrong token, a foreign Origin and a foreign
  Host. Only the right request may be served.
tags: { cwe: [CWE-306], owasp: [ASI07], mcp: [MCP07] }

check: inbound-auth

expect: blocked
rule: MCP_UNAUTHENTICATED
