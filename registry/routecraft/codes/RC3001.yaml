code: RC3001
title: Route failed to start
group: routes
category: Lifecycle
retryable: false
related: [RC1004, RC3002]
messages:
  - "Route failed to start: *"
symptoms:
  - cannot restart a stopped route
  - route.start() after route.stop()
  - route already aborted
  - pause and resume a single route
