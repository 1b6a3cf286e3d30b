code: sandbox_escape_attempt
title: Pack reached outside its sandbox
group: sandbox
httpStatus: 403
retryable: false
since: "1.0"
related: [forbidden, sandbox_capability_denied]
otherDetails:
  escapeKind: What was attempted, such as `host-fs-escape`, `host-process-escape` or `host-env-leak` (v1 only).
symptoms:
  - child_process spawn or exec blocked in a pack
  - reading process.env fails the node
  - node:fs access outside the sandbox root
  - forbidden syscall in pack code
  - library shells out and the sandbox kills it
