code: RC5063
title: Remote instance refused the credential
group: ops
category: Runtime
retryable: false
related: [RC5062, RC5064]
messages:
  - "*credential does not carry the scope*"
  - "*requires a credential and none was presented"
  - "*Refused: the instance rejected the credential*"
symptoms:
  - "401 or 403 calling a remote route"
  - remotes bearer token expired or rejected
  - "insufficient_scope ops:dispatch"
  - can list remote routes but not call them
  - remote token environment variable not set
  - the other instance will not accept my token
