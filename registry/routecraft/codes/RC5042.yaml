code: RC5042
title: Exchange cannot be persisted for deferral
group: deferral
category: Runtime
retryable: false
related: [RC5057]
messages:
  - "Cannot defer: exchange * holds"
  - which cannot be persisted to the
  - stored exchange holds an unparseable date envelope
