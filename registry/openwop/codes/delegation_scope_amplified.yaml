code: delegation_scope_amplified
title: Delegate claims more than it was given
group: auth
httpStatus: 403
retryable: false
since: "2.0"
related: [forbidden, delegation_chain_too_long]
symptoms:
  - sub-agent has more permissions than its parent
  - token exchange widened the scopes
  - privilege escalation in an actor chain
  - delegated scopes are not a subset
  - downstream token asks for extra scope
