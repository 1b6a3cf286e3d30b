code: sandbox_capability_denied
title: Host call not allowed in the sandbox
group: sandbox
httpStatus: 403
retryable: false
since: "1.0"
related: [capability_not_provided, sandbox_escape_attempt, forbidden]
otherDetails:
  requestedCapability: The host call that was refused; mandatory in the v1 text (v1 only).
symptoms:
  - call is not in allowedHostCalls
  - pack has no network access in the sandbox
  - host.fetch denied
  - pack works locally but host call is blocked in production
  - sandbox allowlist permission missing
