code: audience_mismatch
title: Token is meant for another service
group: auth
httpStatus: 401
retryable: false
since: "2.0"
related: [identity_unverified, egress_denied]
symptoms:
  - wrong aud claim
  - JWT audience invalid
  - ID token sent instead of an access token
  - token works on one API but not on this host
  - token issued for a different client id
