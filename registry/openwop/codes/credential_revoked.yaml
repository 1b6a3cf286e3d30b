code: credential_revoked
title: Your key or session was revoked
group: auth
httpStatus: 401
retryable: false
since: "2.0"
related: [key_revoked, credential_not_found, connector_auth_expired]
symptoms:
  - suddenly signed out
  - login session no longer valid
  - 401 right after logout
  - access revoked while polling a run
  - key or session withdrawn
