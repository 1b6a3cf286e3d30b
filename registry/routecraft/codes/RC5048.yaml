code: RC5048
title: Deferral continuation changed
group: deferral
category: Runtime
retryable: false
related: [RC5047, RC5049]
messages:
  - Route * changed after position *
  - no longer has a .defer() at position
