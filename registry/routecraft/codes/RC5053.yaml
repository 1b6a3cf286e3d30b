code: RC5053
title: Ops plugin misconfigured
group: ops
category: Definition
retryable: false
related: [RC5059]
messages:
  - Indicator * is bound to route*
  - Duplicate indicator name * in ops.indicators
  - "*contains a value defineIndicator() did not produce"
  - ops.health.details is "when-authenticated" but no validator is in scope*
  - "*already carries an ops mount"
  - "ops.auth: false is a no-op*"
  - "opsPlugin: invalid health.details*"
  - "defineIndicator: name must not be empty"
  - "defineIndicator(*): name must be usable as a single URL path segment"
  - "defineIndicator(*): maxAge* must be a positive*"
  - Management resource name * must be one lowercase path segment*
  - Management resource * is already registered on this *
symptoms:
  - health check config stops the app starting
  - health indicator points at an unknown route
  - duplicate health indicator name
  - health details when-authenticated without auth
  - registerOpsResource name rejected
