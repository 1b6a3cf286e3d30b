code: credential_required
title: Required secret was not supplied
group: credentials
httpStatus: 422
retryable: false
since: "1.0"
related: [credential_not_found, credential_unavailable, unauthenticated]
otherDetails:
  requirement: The secret requirement that was not met (v1 only).
symptoms:
  - no API key configured for the model
  - BYOK key required
  - node needs a secret that was never set up
  - requiresSecrets not satisfied
  - missing credentialRef
