code: RC5045
title: Deferral store busy
group: deferral
category: Runtime
retryable: true
related: [RC5044]
messages:
  - store was busy while persisting
