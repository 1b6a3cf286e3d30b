code: envelope_invalid
title: Model output failed its schema
group: models
httpStatus: 422
retryable: false
since: "1.0"
related: [envelope_truncation_unrecoverable, envelope_refusal, validation_error]
otherDetails:
  nodeId: The node whose model output was invalid (v1 only).
  totalAttempts: How many attempts the host made (v1 only).
symptoms:
  - LLM returns JSON that does not match the schema
  - structured output validation failed after retries
  - model leaves out a required field
  - model answers in prose instead of JSON
  - retry exhausted with schema-violation
