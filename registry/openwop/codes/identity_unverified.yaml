code: identity_unverified
title: Credential could not be verified
group: auth
httpStatus: 401
retryable: false
since: "2.0"
related: [identity_unresolvable, unauthenticated, audience_mismatch]
symptoms:
  - JWT signature verification failed
  - untrusted token issuer
  - client certificate from an unknown CA
  - staging identity provider token used in production
  - delegation proof not accepted
