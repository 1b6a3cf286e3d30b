code: workspace_too_large
title: Workspace file is too big, or one too many
group: host-services
httpStatus: 413
retryable: false
since: "1.0"
related: [payload_too_large, storage_limit_exceeded]
messages:
  - content exceeds maxFileBytes*
  - workspace already holds maxFiles*
symptoms:
  - 413 when saving an agent workspace file
  - maxFileBytes exceeded
  - agent notes file grew too large
  - cannot append to MEMORY-INDEX.json any more
  - workspace file size limit
  - too many files in the agent workspace
