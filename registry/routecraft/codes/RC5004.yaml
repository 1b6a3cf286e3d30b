code: RC5004
title: No handler available
group: steps
category: Adapter
retryable: false
related: [RC5060, RC5014]
messages:
  - No handler subscribed on direct endpoint
  - No direct channel for endpoint
  - Agent * not found in registry
