code: RC5028
title: Cache provider failed
group: resilience
category: Adapter
retryable: true
retryNote: Storing undefined is marked retryable too, although a retry cannot fix it.
related: [RC5029]
messages:
  - cache() provider * failed for *
  - CacheProvider.set received `undefined`*
  - Route-scope .cache() for * without framework internals*
symptoms:
  - Redis is down and the cached step fails
  - cache backend unreachable
  - cannot store undefined in the cache
  - cache read or write error
  - custom cache store throws
