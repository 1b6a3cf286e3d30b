code: interrupt_cancelled
title: Run was cancelled while it waited
group: interrupts
httpStatus: 410
retryable: false
since: "1.0"
related: [interrupt_already_resolved]
symptoms:
  - run cancelled while waiting for approval
  - approval request was withdrawn
  - v1 resolve returns 422 after a cancel
  - pending interrupt on a cancelled run
  - stale approval left in the inbox
