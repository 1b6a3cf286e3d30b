code: RC5024
title: authenticate() called with invalid claims
group: auth
category: Adapter
retryable: false
related: [RC5023]
messages:
  - authenticate() requires a non-empty `subject`
  - authenticate() does not accept `actor` or `grantId`
