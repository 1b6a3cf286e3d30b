code: identity_unresolvable
title: Verified identity is unknown here
group: auth
httpStatus: 401
retryable: false
since: "2.0"
related: [identity_unverified, forbidden]
symptoms:
  - valid token but user not recognised
  - SSO login works but the API says 401
  - service account not provisioned on the host
  - no subject mapped to this identity
  - new workload has no tenant
