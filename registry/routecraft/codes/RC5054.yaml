code: RC5054
title: Deferral cancelled by run abort
group: deferral
category: Runtime
retryable: false
related: [RC5050, AI1005]
messages:
  - exchange while its run was being cancelled
  - raised a * after its run was
