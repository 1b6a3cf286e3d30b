code: RC5021
title: Principal enrichment failed
group: auth
category: Adapter
retryable: false
related: [RC5022]
messages:
  - userinfo fetch failed at *
  - OIDC Discovery fetch failed at *
  - "*does not advertise a userinfo_endpoint"
  - userinfo response at * is not valid JSON
  - OIDC Discovery document at * is not valid JSON
symptoms:
  - MCP server returns 500 Authentication unavailable
  - cannot fetch the user profile from the identity provider
  - OIDC discovery fails, openid-configuration not found
  - userinfo endpoint returns 401 or 403
  - token lacks the openid scope for userinfo
