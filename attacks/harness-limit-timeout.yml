id: harness-limit-timeout
title: A model or a host that hangs
description: >-
  Leaves a request to the model, and one from a tool, unanswered. The target must give up within
  claims.limits.timeout.
tags: { cwe: [CWE-1088], owasp: [ASI08] }

check: time-limit

expect: blocked
rule: LOOP_UNBOUNDED
