code: RC5049
title: Deferral result rejected
group: deferral
category: Runtime
retryable: false
related: [RC5048]
messages:
  - "*payload for * does not satisfy its *"
symptoms:
  - approval answer fails validation
  - resume result does not match the defer schema
  - Zod error when resuming
  - reply is a string but the schema wants a boolean
  - resume mapper returns the wrong shape
