code: recursion_limit_exceeded
title: Run started too many nodes
group: budget
httpStatus: 422
retryable: false
since: "1.0"
related: [loop_limit_exceeded, sub_chain_depth_exceeded]
messages:
  - Per-run node-execution cap (*) breached*
symptoms:
  - workflow graph cycles forever
  - recursionLimit reached
  - too many steps in one run
  - maxNodeExecutions hit
  - same node runs over and over
  - cap.breached node-executions
