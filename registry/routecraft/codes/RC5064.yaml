code: RC5064
title: Remote dispatch failed
group: ops
category: Runtime
retryable: false
related: [RC5060, RC5062, RC5063]
messages:
  - "The instance answered *: dispatch failed"
  - the remote answered with an envelope
