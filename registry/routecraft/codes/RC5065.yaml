code: RC5065
title: Request validation failed
group: steps
category: Runtime
retryable: false
related: [RC5002]
messages:
  - Body validation failed for route
  - Header validation failed for route
