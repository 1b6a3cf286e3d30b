code: unauthenticated
title: No valid API key or token
group: auth
httpStatus: 401
retryable: false
since: "1.0"
related: [forbidden, identity_unverified, key_revoked, credential_required]
symptoms:
  - 401 unauthorized on every request
  - missing Authorization header
  - invalid API key
  - forgot the Bearer prefix
  - not logged in
  - WWW-Authenticate invalid_token
  - Missing or malformed Authorization header
