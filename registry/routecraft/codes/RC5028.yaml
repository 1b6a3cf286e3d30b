code: RC5028
title: Cache provider failed
group: resilience
category: Adapter
retryable: true
retryNote: The flag also covers the undefined-value contract violation, which a retry cannot fix.
related: [RC5029]
messages:
  - cache() provider * failed for
  - CacheProvider.set received `undefined`
  - Route-scope .cache() for * without framework internals
symptoms:
  - Redis is down and the cached step fails
  - cache backend unreachable
  - cannot store undefined in the cache
  - cache read or write error
  - custom cache store throws
