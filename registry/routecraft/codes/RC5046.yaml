code: RC5046
title: Deferral not found
group: deferral
category: Runtime
retryable: false
related: [RC5041]
messages:
  - No deferral is stored under id
  - which is not registered in this context
  - disappeared while it was being resumed
