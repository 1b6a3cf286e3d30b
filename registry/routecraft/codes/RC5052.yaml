code: RC5052
title: Deferral runtime not configured
group: deferral
category: Definition
retryable: false
related: [RC5040]
messages:
  - this context has no deferral runtime
