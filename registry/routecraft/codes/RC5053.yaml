code: RC5053
title: Ops plugin misconfigured
group: ops
category: Definition
retryable: false
related: [RC5059]
messages:
  - Indicator * is bound to route
  - Duplicate indicator name * in ops.indicators
  - contains a value defineIndicator() did not produce
