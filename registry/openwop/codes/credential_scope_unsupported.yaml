code: credential_scope_unsupported
title: Host lacks that credential scope
group: credentials
httpStatus: 400
retryable: false
since: "1.0"
related: [credential_scope_forbidden, oauth_scope_unsupported]
otherDetails:
  scope: The scope that the reference asked for (v1 only).
symptoms:
  - tenant-wide credentials not supported
  - workspace-level secret not available on this host
  - scope not in credentials.scopes
  - per-user credential storage missing
  - credential reference has an unsupported scope
