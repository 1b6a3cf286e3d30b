code: RC5013
title: Rate limited
group: steps
category: Adapter
retryable: true
related: [RC5001, RC5026]
messages:
  - "throttle rejected the exchange: rate limit exceeded*"
  - "CardDAV * failed: rate limited (429)"
symptoms:
  - too many requests
  - throttle rejects messages
  - "429 from the CardDAV server"
  - quota exceeded
  - calls per second limit hit
