code: service_unavailable
title: Host is at capacity
group: availability
httpStatus: 503
retryable: true
since: "2.45"
related: [rate_limited, runner_unavailable, upstream_unavailable]
messages:
  - Host inflight cap of * exceeded*
symptoms:
  - 503 server too busy
  - host overloaded and refusing new runs
  - backpressure or load shedding
  - too many requests in flight on the host
  - details.retryAfter missing from the 503
