code: RC5046
title: Deferral not found
group: deferral
category: Runtime
retryable: false
related: [RC5041]
messages:
  - No deferral is stored under id*
  - No suspension is stored under id*
  - "*which is not registered in this context"
  - "*disappeared while it was being resumed"
  - "*context that has the deferred route"
  - "*context that has the suspended route"
symptoms:
  - pending approvals lost after a restart
  - valid resume token but no record found
  - resume reaches a different instance
  - in-memory store forgot the deferred exchange
  - cannot resume after renaming the route
  - suspension not found
  - resume says no such deferral, unknown id
