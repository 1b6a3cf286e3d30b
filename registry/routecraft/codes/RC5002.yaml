code: RC5002
title: Validation failed
group: steps
category: Adapter
retryable: false
related: [RC5065, AI2001]
messages:
  - 'Validation failed: "*": *'
  - Output * validation failed for route*
  - Aggregator received empty array of exchanges
  - "testFn: input validation failed: *"
symptoms:
  - route result does not match the output schema
  - zod error in a schema() step
  - response has the wrong shape
  - aggregate got nothing to combine
  - returned body is missing a required field
