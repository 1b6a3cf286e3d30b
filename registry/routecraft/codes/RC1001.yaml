code: RC1001
title: Route definition failed validation
group: routes
category: Definition
retryable: false
related: [RC2002, RC3002]
messages:
  - "Route definition failed validation: *"
