code: RC5055
title: Resume credential not bound to this call
group: deferral
category: Runtime
retryable: false
related: [RC5041, RC5056]
messages:
  - was not minted for the call
