code: sender_constraint_missing
title: Bearer token alone is not enough
group: auth
httpStatus: 401
retryable: false
since: "2.0"
related: [identity_unverified, unauthenticated]
symptoms:
  - plain bearer token refused
  - DPoP proof required
  - mTLS client certificate required
  - proof of possession missing
  - request below minimumAssurance
