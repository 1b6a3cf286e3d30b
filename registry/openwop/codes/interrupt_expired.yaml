code: interrupt_expired
title: The resume link has expired
group: interrupts
httpStatus: 410
retryable: false
since: "1.0"
related: [interrupt_token_invalid, interrupt_already_resolved, run_expired]
messages:
  - Interrupt has expired.
symptoms:
  - approval link expired
  - email link stops working after 30 minutes
  - resume token past expiresAt
  - 410 Gone on an interrupt token
  - callback arrived too late
