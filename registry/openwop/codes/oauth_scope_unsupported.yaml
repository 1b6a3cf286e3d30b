code: oauth_scope_unsupported
title: Provider does not offer that OAuth scope
group: credentials
httpStatus: 400
retryable: false
since: "1.0"
related: [oauth_provider_unsupported, credential_scope_unsupported]
otherDetails:
  provider: The provider whose scopes were checked (v1 only).
  scope: The scope that is not on offer (v1 only).
symptoms:
  - pack install fails on an OAuth scope
  - invalid scope for the provider
  - scope not in scopesSupported
  - connector asks for a permission the host does not offer
  - pack upgrade added a new scope
