code: credential_not_found
title: Stored secret is missing or ended
group: credentials
httpStatus: 404
retryable: false
since: "1.0"
related: [credential_forbidden, credential_required, credential_revoked, not_found]
otherDetails:
  service: Always `secrets` when a `ctx.secrets` call was refused.
  reason: An optional hint, `revoked` or `expired`. A host may withhold it.
  ref: The reference that was looked up, if the host echoes it (v1 only).
symptoms:
  - ctx.secrets.resolve fails
  - secret not found
  - stored secret expired or revoked
  - workflow broke after rotating a secret
  - run secret missing in a fork
  - credential ref points at nothing
