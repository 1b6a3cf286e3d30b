code: RC5037
title: Delegation refused by mayAct
group: auth
category: Adapter
retryable: false
related: [RC5034]
messages:
  - "delegate() refused: subject * has not permitted*"
  - Actor not permitted by mayAct
symptoms:
  - user has not consented to this agent
  - delegate throws for an agent that is not approved
  - may_act claim does not list the actor
  - agent name matches but its issuer differs
  - not allowed to act on behalf of the user
