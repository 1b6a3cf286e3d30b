code: run_timeout
title: Run passed its deadline
group: budget
httpStatus: 422
retryable: false
since: "1.0"
related: [sandbox_timeout, run_expired, budget_exhausted]
messages:
  - Run exceeded its wall-clock deadline*
  - "*exceeded the run wall-clock ceiling*"
symptoms:
  - workflow takes too long and fails
  - runTimeoutMs exceeded
  - long run always dies after the same time
  - maximum run duration reached
  - cap.breached run-duration
  - whole run is killed after some minutes at its time limit
