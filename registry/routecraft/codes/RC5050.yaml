code: RC5050
title: Deferral denied
group: deferral
category: Runtime
retryable: false
related: [RC5054, RC5047]
messages:
  - Deferral "*" was denied
