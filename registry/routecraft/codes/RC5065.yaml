code: RC5065
title: Request validation failed
group: steps
category: Runtime
retryable: false
related: [RC5002]
messages:
  - Body validation failed for route*
  - Header validation failed for route*
symptoms:
  - payload does not match the input schema
  - "400 bad request from ops dispatch"
  - required field missing in the request
  - zod rejects the route's input
  - caller sent the wrong type or header
  - zod schema rejects the incoming request body
