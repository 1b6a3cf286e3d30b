code: sandbox_capability_denied
title: Host call not allowed in the sandbox
group: sandbox
httpStatus: 403
retryable: false
since: "1.0"
related: [capability_not_provided, sandbox_escape_attempt, forbidden]
otherDetails:
  requestedCapability: The host call that was refused (v1 only, where it is required).
symptoms:
  - call is not in allowedHostCalls
  - pack has no network access in the sandbox
  - host.fetch denied
  - pack works locally but host call is blocked in production
  - sandbox allowlist permission missing
