code: RC1001
title: Route definition failed validation
group: routes
category: Definition
retryable: false
related: [RC2002, RC3002]
messages:
  - "Route definition failed validation: *"
symptoms:
  - route has no valid source
  - passed a destination to from()
  - from(direct("name")) does not work
  - source has no subscribe function
  - route rejected when the context is built
