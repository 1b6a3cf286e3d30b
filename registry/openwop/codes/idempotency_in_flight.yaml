code: idempotency_in_flight
title: Same request is still being processed
group: requests
httpStatus: 409
retryable: false
retryNote: Marked as not retryable, but once the first request has finished, the same request with the same key returns its result.
since: "1.0"
related: [idempotency_key_mismatch, run_already_active]
symptoms:
  - duplicate request already in progress
  - 409 after a client timeout and retry
  - double click submits twice
  - two workers send the same idempotency key
  - concurrent retry lost the race
