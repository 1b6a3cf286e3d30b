code: credential_lifetime_exceeded
title: Token is valid for too long
group: auth
httpStatus: 401
retryable: false
since: "2.36"
addedBy: RFC 0210
related: [delegation_expired, credential_revoked, unauthenticated]
symptoms:
  - long-lived JWT rejected
  - fresh token refused although not expired
  - token has no iat claim
  - access token TTL too long
  - exp-only revocationWindowSeconds
