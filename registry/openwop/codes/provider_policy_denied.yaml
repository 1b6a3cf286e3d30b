code: provider_policy_denied
title: Host policy blocked the model call
group: models
httpStatus: 422
retryable: false
since: "2.45"
related: [budget_model_denied, capability_not_provided, credential_forbidden, envelope_refusal]
details:
  type: object
  required: [provider]
  properties:
    provider:
      description: The AI provider that the call was meant for.
      type: string
    reason:
      description: >-
        A hint at which rule refused the call; not for branching on. The host services specification spells
        the causes `provider_disabled`, `byok_required`, `byok_required_but_unresolved` and
        `model_not_allowed`.
      type: string
      examples: [provider-disabled, model-not-allowed]
symptoms:
  - AI provider disabled by the administrator
  - BYOK required, must bring my own API key
  - model is not in allowedModels
  - host does not let me use OpenAI or Anthropic
  - LLM call blocked by organisation policy
