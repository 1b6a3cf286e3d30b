code: RC5029
title: Cache key derivation failed
group: resilience
category: Adapter
retryable: false
related: [RC5028, RC5033]
messages:
  - Default cache key derivation failed
  - threw while deriving the cache key
