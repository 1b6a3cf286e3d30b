code: RC5041
title: Resume token rejected
group: deferral
category: Runtime
retryable: false
related: [RC5040, RC5046, RC5055]
messages:
  - "Resume token rejected: malformed or signature mismatch"
  - Bare .resume() expects the body
