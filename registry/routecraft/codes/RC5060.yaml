code: RC5060
title: Route is not dispatchable
group: ops
category: Runtime
retryable: false
related: [RC5064, RC5004]
messages:
  - Route * has no dispatch door*
  - "*is declared internal * and not dispatchable"
  - "*only a direct() ingress makes a route id dispatchable"
symptoms:
  - "409 not dispatchable"
  - craft exec will not run my route
  - trigger a cron or timer route manually
  - cannot call an internal route through the ops API
  - route is listed but cannot be dispatched
