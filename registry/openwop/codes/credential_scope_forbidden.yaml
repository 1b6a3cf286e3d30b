code: credential_scope_forbidden
title: Personal AI subscription cannot be shared
group: credentials
httpStatus: 403
retryable: false
since: "1.0"
related: [credential_scope_unsupported, credential_forbidden]
symptoms:
  - share my AI subscription with the team
  - subscription login refused at workspace level
  - personal plan as a tenant-wide credential
  - subscription credential must be user scope
  - cannot bind a consumer AI account for everyone
