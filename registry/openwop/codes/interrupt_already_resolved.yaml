code: interrupt_already_resolved
title: The interrupt is no longer open
group: interrupts
httpStatus: 409
retryable: false
since: "1.0"
related: [interrupt_expired, interrupt_cancelled, run_terminal]
symptoms:
  - someone else already approved
  - approve button clicked twice
  - approval link already used
  - 409 when answering an interrupt
  - cannot approve because the run was cancelled
  - two approvers at the same time
