code: envelope_truncation_unrecoverable
title: Model output kept being cut off
group: models
httpStatus: 422
retryable: false
since: "1.0"
related: [envelope_invalid, token_budget_exceeded]
otherDetails:
  nodeId: The node whose model output was cut off (v1 only).
  totalAttempts: How many attempts the host made (v1 only).
symptoms:
  - LLM response cut off in the middle of the JSON
  - finish reason length or max_tokens
  - structured output incomplete after retries
  - maxTokens too low for the answer
  - long list from the model is truncated
