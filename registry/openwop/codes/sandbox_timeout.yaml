code: sandbox_timeout
title: Sandboxed node ran too long
group: sandbox
httpStatus: 422
retryable: false
since: "1.0"
related: [run_timeout, sandbox_memory_exceeded]
otherDetails:
  elapsedMs: How long the invocation had run when it was stopped, in milliseconds (v1 only).
symptoms:
  - pack node killed after a fixed number of seconds
  - wallClockLimitMs reached
  - infinite loop in pack code
  - one node times out although the run has time left
  - raising runTimeoutMs does not help
  - wasm or pack code spins in an endless loop and is killed
