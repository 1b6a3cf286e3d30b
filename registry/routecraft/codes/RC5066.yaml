code: RC5066
title: Deferral store is missing a contract member
group: deferral
category: Definition
retryable: false
related: [RC5044]
messages:
  - '*does not implement "list", which GET /ops/deferrals reads'
  - "*this context holds no deferral runtime*"
symptoms:
  - GET /ops/deferrals fails with a custom store
  - DeferralStore.list is not implemented
  - own Postgres or Redis deferral store broke after an upgrade
  - cannot list pending approvals
  - custom store is missing a method
