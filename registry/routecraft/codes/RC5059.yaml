code: RC5059
title: Management API request refused
group: ops
category: Runtime
retryable: false
related: [RC5053]
messages:
  - The page limit must
  - The cursor is malformed
  - cursor was produced under a different filter
