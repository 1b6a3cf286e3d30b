code: delegation_expired
title: Delegated authority has run out
group: auth
httpStatus: 401
retryable: false
since: "2.0"
related: [credential_lifetime_exceeded, delegation_chain_too_long]
symptoms:
  - on-behalf-of token expired
  - agent can no longer act for the user
  - long job gets 401 partway through
  - workload delegation past expiresAt
  - cached delegation proof too old
