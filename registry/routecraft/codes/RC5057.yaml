code: RC5057
title: Deferral sequence header unusable
group: deferral
category: Runtime
retryable: false
related: [RC5042]
messages:
  - sequence header * is malformed
  - sequence header * is exhausted at
