code: run_terminal
title: The run has already ended
group: runs
httpStatus: 409
retryable: false
since: "1.0"
related: [run_state_conflict, interrupt_already_resolved, run_expired]
messages:
  - "*is already terminal (*); cannot *"
symptoms:
  - cannot cancel a finished run
  - run already completed or failed
  - cancelling twice returns 409
  - cannot resume a failed run
  - bulk cancel entry has ok false
