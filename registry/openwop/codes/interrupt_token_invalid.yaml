code: interrupt_token_invalid
title: Resume token failed verification
group: interrupts
httpStatus: 401
retryable: false
since: "2.0"
related: [interrupt_expired, interrupt_not_found, unauthenticated]
symptoms:
  - approval link is invalid
  - 401 on an interrupt link
  - resume token signature or MAC mismatch
  - unknown kid after rotating secrets
  - link cut off in an email
  - ow2 token rejected
