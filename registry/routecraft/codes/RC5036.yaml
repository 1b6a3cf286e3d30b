code: RC5036
title: Delegation chain too deep
group: auth
category: Adapter
retryable: false
related: [RC5034]
messages:
  - "*delegation chain of depth * exceeds this route's maximum*"
symptoms:
  - sub-agent call is rejected
  - too many delegation hops
  - agent delegating to another agent fails
  - maxDelegationDepth exceeded
  - nested act claims refused
