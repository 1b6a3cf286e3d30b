code: sandbox_invocation_error
title: Pack code threw an exception
group: sandbox
httpStatus: 422
retryable: false
since: "2.44"
addedBy: RFC 0226
related: [internal_error, node_config_invalid, pack_load_failure]
symptoms:
  - uncaught exception in a pack node
  - TypeError cannot read properties of undefined in the sandbox
  - custom node crashes on some inputs
  - third-party pack throws
  - bug in sandboxed node code
