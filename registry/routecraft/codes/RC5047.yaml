code: RC5047
title: Deferral expired
group: deferral
category: Runtime
retryable: false
related: [RC5048, RC5050]
messages:
  - Deferral "*" expired at *
  - Suspension "*" expired at *
  - "*expired before a resume arrived"
symptoms:
  - approval link has expired
  - approver answered too late
  - nobody approved within 72 hours
  - defer ttl elapsed
  - how to remind or escalate an unanswered approval
  - suspension expired
  - approval link is too old, approver clicked too late
