code: key_revoked
title: API key was revoked
group: auth
httpStatus: 401
retryable: false
since: "1.0"
related: [credential_revoked, unauthenticated]
symptoms:
  - API key stopped working
  - old key rejected after rotation
  - CI still uses the previous API key
  - 401 key revoked
  - API key disabled by an admin
