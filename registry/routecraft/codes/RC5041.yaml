code: RC5041
title: Resume token rejected
group: deferral
category: Runtime
retryable: false
related: [RC5040, RC5046, RC5055]
messages:
  - "Resume token rejected: malformed or signature mismatch"
  - Bare .resume() expects the body*
symptoms:
  - approval link is invalid
  - resume token signature mismatch
  - resume links stop working after a dev restart
  - tokens rejected after rotating the secret
  - token cut off in an email
  - resume body needs token and result
