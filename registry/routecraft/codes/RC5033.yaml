code: RC5033
title: Dedupe key derivation failed
group: resilience
category: Adapter
retryable: false
related: [RC5029]
messages:
  - Default dedupe key derivation failed
  - dedupe({ key }) for * threw while
  - dedupe({ key }) for * must return
