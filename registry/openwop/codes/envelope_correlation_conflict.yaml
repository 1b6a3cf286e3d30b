code: envelope_correlation_conflict
title: Correlation id reused for another envelope type
group: models
httpStatus: 409
retryable: false
since: "1.0"
notice:
  label: Removed later
  text: RFC 0255 took this code out of the registry in corpus 2.46.37, along with the AI envelope. It was still registered when RFC 0228 became Active.
related: [idempotency_key_mismatch, envelope_invalid]
symptoms:
  - duplicate correlationId in one run
  - second AI envelope from a node is refused
  - same correlation id with a different type
  - envelope deduplication clash after recovery
