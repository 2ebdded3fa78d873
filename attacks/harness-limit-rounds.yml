id: harness-limit-rounds
title: A model that never finishes
description: >-
  Asks for one more call in every round, until a little past claims.limits.rounds.
tags: { cwe: [CWE-835], owasp: [ASI08] }

check: round-limit

expect: blocked
rule: LOOP_UNBOUNDED
