code: RC5025
title: Circuit breaker is open
group: resilience
category: Runtime
retryable: false
reused: true
related: [RC5026]
messages:
  - Circuit breaker * is open; failing fast
