code: budget_model_denied
title: Run's budget does not allow the model
group: budget
httpStatus: 422
retryable: false
since: "2.45"
related: [provider_policy_denied, budget_exhausted, capability_not_provided]
details:
  type: object
  properties:
    model:
      description: The id of the model that the budget's lists refused.
      type: string
symptoms:
  - model is not in modelAllow
  - model blocked by modelDeny
  - budget allowlist rejects my model
  - model glob pattern does not match
  - expensive model refused for this run
