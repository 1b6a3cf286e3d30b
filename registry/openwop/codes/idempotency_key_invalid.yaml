code: idempotency_key_invalid
title: Idempotency key has the wrong format
group: requests
httpStatus: 400
retryable: false
since: "2.0"
related: [idempotency_key_mismatch, validation_error]
symptoms:
  - idempotency key too short
  - illegal characters in Idempotency-Key
  - order number as an idempotency key rejected
  - base64 key with plus, slash or equals
  - what format must the idempotency key have
