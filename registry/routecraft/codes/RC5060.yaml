code: RC5060
title: Route is not dispatchable
group: ops
category: Runtime
retryable: false
related: [RC5064, RC5004]
messages:
  - Route * has no dispatch door
  - is declared internal * and not dispatchable
