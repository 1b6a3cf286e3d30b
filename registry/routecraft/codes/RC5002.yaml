code: RC5002
title: Validation failed
group: steps
category: Adapter
retryable: false
related: [RC5065, AI2001]
messages:
  - Output * validation failed for route
  - 'Validation failed: "*":'
  - Aggregator received empty array of exchanges
