code: version_conflict
title: That pack version is already published
group: packs
httpStatus: 409
retryable: false
since: "1.0"
related: [pack_dependency_conflict, workspace_conflict, protocol_version_mismatch]
symptoms:
  - cannot publish over an existing version
  - pack version already exists
  - 409 when uploading a pack
  - forgot to bump the version
  - rerunning the release job fails
