code: rate_limited
title: Too many requests, slow down
group: availability
httpStatus: 429
retryable: true
retryAfter: true
since: "1.0"
related: [service_unavailable, budget_exhausted, storage_limit_exceeded]
otherDetails:
  scope: "Which limit was hit: `tool` for a per-tool limit; `tenant`, `route`, `global` and `key` are named in v1 only."
  service: The host service that refused; always present when a `ctx` call is rejected.
  limit: The ceiling that was reached, if the host reports it (v1 only).
  observedRate: The rate that the host measured, in the same unit as `limit` (v1 only).
messages:
  - Rate limit exceeded for * (forced by OPENWOP_FORCE_RATE_LIMIT)
  - Forced 429 via OPENWOP_FORCE_RATE_LIMIT*
symptoms:
  - 429 too many requests
  - throttled while creating runs or polling
  - how long to wait, Retry-After header
  - AI provider quota used up
  - tool called too often
  - too many subscribers on a run stream
  - too many secret look-ups
