code: workspace_conflict
title: Workspace file changed since you read it
group: host-services
httpStatus: 409
retryable: false
since: "1.0"
related: [version_conflict, workspace_too_large]
otherDetails:
  currentVersion: The version that the file has now.
messages:
  - If-Match etag does not match the current version
symptoms:
  - stale etag when saving a workspace file
  - If-Match mismatch gives 409
  - two agents edit the same file
  - concurrent write to DIRECTIVES.md
  - optimistic locking failure on agent files
