code: RC5004
title: No handler available
group: steps
category: Adapter
retryable: false
related: [RC5060, RC5014]
messages:
  - No direct channel for endpoint*
  - No handler subscribed on direct endpoint*
  - Agent * not found in registry
  - "*no agents registered. Add agentPlugin(*)*"
  - Agent * requires a context to resolve
symptoms:
  - direct endpoint not found
  - nobody is listening on the endpoint
  - sendDirect before the context has started
  - cannot call another route by name
  - consumer route is not running
  - agent name is not registered
