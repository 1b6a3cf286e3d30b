code: interrupt_not_found
title: No such interrupt to answer
group: interrupts
httpStatus: 404
retryable: false
since: "1.0"
related: [not_found, interrupt_token_invalid]
messages:
  - Unknown or expired interrupt token
  - No active interrupt at (runId=*, nodeId=*)
  - Interrupt resolved or missing
symptoms:
  - no pending interrupt for this node
  - 404 when approving
  - wrong nodeId in the resolve request
  - interrupt does not exist
  - nothing is waiting for approval
