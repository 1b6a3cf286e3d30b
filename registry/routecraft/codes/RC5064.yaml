code: RC5064
title: Remote dispatch failed
group: ops
category: Runtime
retryable: false
related: [RC5060, RC5062, RC5063]
messages:
  - "*The instance answered *: dispatch failed*"
  - "*the remote answered with an envelope this instance does not recognise*"
symptoms:
  - remote route returns 500 dispatch failed
  - imported route crashed on the other instance
  - remote error has a code but no message
  - remote instance rejects my payload
  - proxy error page instead of the remote's answer
