code: oauth_provider_unsupported
title: Host does not offer that OAuth provider
group: credentials
httpStatus: 400
retryable: false
since: "1.0"
related: [oauth_scope_unsupported, connection_provider_unresolved]
otherDetails:
  provider: The provider id that the node named (v1 only).
symptoms:
  - pack install fails on an unknown OAuth provider
  - host cannot connect to Slack or Google
  - auth.provider not in oauth.providers
  - third-party sign-in not configured on the host
  - host has no OAuth support
