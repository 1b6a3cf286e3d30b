code: RC5020
title: "Authorization failed: token expired during processing"
group: auth
category: Adapter
retryable: false
related: [RC5012, RC5015, RC5038]
messages:
  - "*token expired during processing"
symptoms:
  - token expired halfway through the route
  - JWT runs out during a slow LLM call
  - bearer token valid at first, then rejected
  - expiresAt is in the past at authorize
  - clock skew between jwt and authorize
