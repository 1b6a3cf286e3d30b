code: RC5010
title: Connection failed
group: steps
category: Adapter
retryable: true
related: [RC5001, RC5011, RC5062]
messages:
  - "Mail adapter * connection failed:"
  - Mail adapter * reconnect gave up after
