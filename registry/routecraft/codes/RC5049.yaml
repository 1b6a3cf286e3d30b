code: RC5049
title: Deferral result rejected
group: deferral
category: Runtime
retryable: false
related: [RC5048]
messages:
  - payload for * does not satisfy its
