code: RC5025
title: Circuit breaker is open
group: resilience
category: Runtime
retryable: false
reused: true
related: [RC5026]
messages:
  - Circuit breaker * is open; failing fast*
symptoms:
  - breaker tripped
  - calls fail instantly after repeated errors
  - service is back but calls are still rejected
  - half-open breaker refuses calls
  - waiting for the cooldown
  - calls fail fast, at once, after several failures in a row
