code: sandbox_memory_exceeded
title: Sandboxed node ran out of memory
group: sandbox
httpStatus: 422
retryable: false
since: "1.0"
related: [sandbox_timeout, storage_limit_exceeded]
otherDetails:
  limitBytes: The memory cap that the host advertises, in bytes (v1 only).
  requestedBytes: How much memory the code tried to use, if the host reports it (v1 only).
symptoms:
  - pack node out of memory
  - OOM in the sandbox on large input
  - memoryLimitBytes reached
  - wasm out of bounds memory access
  - node killed while loading a big file
