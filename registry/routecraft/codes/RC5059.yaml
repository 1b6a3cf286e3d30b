code: RC5059
title: Management API request refused
group: ops
category: Runtime
retryable: false
related: [RC5053]
messages:
  - The page limit must *
  - "*cursor was produced under a different filter"
  - '*state filter must be "waiting", "settled" or "all"*'
  - '*"bad request","message":"The cursor is malformed*'
symptoms:
  - "/ops/routes returns 400 bad request"
  - page size over 200 refused
  - invalid pagination cursor
  - nextCursor stops working after changing the filter
  - cannot list all routes in one request
