code: RC5024
title: authenticate() called with invalid claims
group: auth
category: Adapter
retryable: false
related: [RC5023]
messages:
  - authenticate() requires a non-empty `subject`
  - authenticate() does not accept `actor` or `grantId`*
  - Delegation state passed to authenticate()
symptoms:
  - authenticate called with an empty subject
  - user id is undefined or a number in the claims
  - cannot pass actor or grantId to authenticate
  - re-authenticating a delegated principal throws
  - how to leave a caller anonymous
