code: RC5058
title: Invalid shutdown configuration
group: routes
category: Definition
retryable: false
related: [RC5003]
messages:
  - shutdown.timeout must be a positive number
