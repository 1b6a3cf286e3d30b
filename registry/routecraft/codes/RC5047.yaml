code: RC5047
title: Deferral expired
group: deferral
category: Runtime
retryable: false
related: [RC5048, RC5050]
messages:
  - Deferral "*" expired at
  - expired before a resume arrived
