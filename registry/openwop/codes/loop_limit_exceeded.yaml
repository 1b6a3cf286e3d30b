code: loop_limit_exceeded
title: Agent loop ran out of turns
group: budget
httpStatus: 422
retryable: false
since: "1.0"
related: [recursion_limit_exceeded, run_timeout]
symptoms:
  - agent stuck in a loop
  - maxLoopIterations reached
  - supervisor never terminates
  - too many agent turns
  - verifier keeps asking for revisions
  - cap.breached loop-iterations
  - agent goes round in circles and never finishes
