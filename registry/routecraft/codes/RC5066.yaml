code: RC5066
title: Deferral store is missing a contract member
group: deferral
category: Definition
retryable: false
related: [RC5044]
messages:
  - does not implement "list", which GET /ops/deferrals
  - this context holds no deferral runtime
