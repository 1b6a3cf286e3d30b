code: RC5021
title: Principal enrichment failed
group: auth
category: Adapter
retryable: false
related: [RC5022]
messages:
  - userinfo fetch failed at
  - OIDC Discovery fetch failed at
  - does not advertise a userinfo_endpoint
