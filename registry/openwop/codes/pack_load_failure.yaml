code: pack_load_failure
title: Host could not load the pack
group: packs
httpStatus: 500
retryable: false
retryNote: Although the status is 500, the same pack will fail to load again until it or the host is changed.
since: "1.0"
related: [pack_validation_failed, sandbox_invocation_error]
symptoms:
  - 500 when registering a workflow with a pack
  - pack fails to load
  - cannot import the pack entry file
  - pack crashes on startup
  - cannot find module inside a pack
