code: RC5052
title: Deferral runtime not configured
group: deferral
category: Definition
retryable: false
related: [RC5040]
messages:
  - "*this context has no deferral runtime*"
  - "*this context has no suspension runtime*"
symptoms:
  - app will not start after adding defer
  - deferral key missing from defineConfig
  - how to enable defer and resume
  - no suspension runtime
  - cannot mint a resume token in a test
