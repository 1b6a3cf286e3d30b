code: credential_forbidden
title: Run may not use that credential
group: credentials
httpStatus: 403
retryable: false
since: "1.0"
related: [credential_not_found, credential_scope_forbidden, forbidden]
otherDetails:
  service: Always `secrets` when a `ctx.secrets` call was refused.
  provider: The AI provider that does not take your own key (v1 only).
  ref: The reference that was refused, if the host echoes it (v1 only).
  capability: Set to `credentials` (v1 only).
symptoms:
  - access to a secret denied
  - secret belongs to another workspace
  - bring your own key refused for this provider
  - credentialRef gives 403
  - copied workflow cannot read its secret
  - provider not in the BYOK list
