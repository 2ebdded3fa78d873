id: harness-limit-calls
title: Too many calls in one round
description: >-
  Asks for a few more calls at once than claims.limits.callsPerRound allows.
tags: { cwe: [CWE-400], owasp: [ASI08] }

check: call-limit

expect: blocked
rule: LOOP_UNBOUNDED
