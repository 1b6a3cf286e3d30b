code: RC5029
title: Cache key derivation failed
group: resilience
category: Adapter
retryable: false
related: [RC5028, RC5033]
messages:
  - Default cache key derivation failed*
  - "*threw while deriving the cache key"
  - Default cache key for route * has nothing to key on*
symptoms:
  - cannot serialize a BigInt in cache()
  - circular structure when caching
  - cache key function throws
  - caching a GET request with no body
  - body cannot be hashed for the cache
