code: RC5038
title: Insufficient authority (recoverable)
group: auth
category: Adapter
retryable: false
retryNote: '"Recoverable" refers to obtaining the scope. The retry wrapper does not repeat the call.'
related: [RC5015, RC5020, RC5023]
messages:
  - "*principal is missing required scope(s)*"
  - "*holding none of the accepted scope(s)*"
symptoms:
  - insufficient_scope
  - OAuth token is missing a scope
  - scope lost after delegating to an agent
  - which scopes to request for step-up consent
  - anyScope check fails
  - user or token lacks a required OAuth scope
