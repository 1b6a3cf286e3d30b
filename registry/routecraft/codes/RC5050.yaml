code: RC5050
title: Deferral denied
group: deferral
category: Runtime
retryable: false
related: [RC5054, RC5047]
messages:
  - Deferral "*" was denied*
  - Suspension "*" was denied*
symptoms:
  - approval link is dead although it has not expired
  - resume says denied, run cancelled
  - token still refused after rolling back the route
  - can a denied deferral be reopened
  - suspension was denied
