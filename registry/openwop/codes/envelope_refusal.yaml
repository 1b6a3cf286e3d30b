code: envelope_refusal
title: Provider refused to answer
group: models
httpStatus: 422
retryable: false
since: "1.0"
related: [envelope_invalid, provider_policy_denied, replay_diverged_at_refusal]
otherDetails:
  provider: The provider that refused (v1 only).
  model: The model that refused (v1 only).
  safetyCategory: The provider's category for the refusal, when known (v1 only).
symptoms:
  - model refused the prompt
  - blocked by the safety filter
  - content policy violation from the LLM provider
  - Gemini safety block or OpenAI refusal
  - maxRefusals reached
