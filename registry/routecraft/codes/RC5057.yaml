code: RC5057
title: Deferral sequence header unusable
group: deferral
category: Runtime
retryable: false
related: [RC5042]
messages:
  - "*sequence header * is malformed*"
  - "*sequence header * is exhausted at *"
symptoms:
  - routecraft.deferral.sequence header is invalid
  - defer fails after headers were turned into strings
  - headers copied from a queue break the second defer
  - deferral counter corrupted or exhausted
  - reading ex.deferral throws
