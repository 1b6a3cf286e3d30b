code: idempotency_key_mismatch
title: Key was used for a different request
group: requests
httpStatus: 409
retryable: false
since: "1.0"
related: [idempotency_in_flight, idempotency_key_invalid]
messages:
  - Idempotency-Key reused with a different request body
symptoms:
  - same idempotency key with a different body
  - 409 when retrying with a changed payload
  - hard-coded Idempotency-Key
  - only the first request in a loop works
  - timestamp in the body breaks retries
