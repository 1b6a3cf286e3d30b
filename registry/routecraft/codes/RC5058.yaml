code: RC5058
title: Invalid shutdown configuration
group: routes
category: Definition
retryable: false
related: [RC5003]
messages:
  - shutdown.timeout must be a positive number*
  - shutdown.timeoutMs must be a positive number*
symptoms:
  - shutdown timeout of 0 rejected
  - disable the graceful shutdown timeout
  - shutdown timeout is NaN or Infinity
  - wait forever for in-flight work on stop
  - drain timeout from an unset environment variable
