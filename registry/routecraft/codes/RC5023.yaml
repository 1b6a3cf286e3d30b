code: RC5023
title: "Authorization failed: principal is not authentic"
group: auth
category: Adapter
retryable: false
related: [RC5012, RC5015, RC5038, RC5024, RC5043]
messages:
  - was not established by a trusted origin
  - delegate() requires an authentic subject principal
