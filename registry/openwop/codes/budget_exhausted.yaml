code: budget_exhausted
title: Run used up its budget
group: budget
httpStatus: 422
retryable: false
since: "2.45"
related: [token_budget_exceeded, budget_model_denied, rate_limited, run_timeout]
details:
  type: object
  required: [dimension]
  properties:
    dimension:
      description: The part of the budget that ran out.
      type: string
      enum: [tokens, costUsd, toolCalls, retries]
symptoms:
  - run stopped at its spending limit
  - maxCostUsd reached, cost cap hit
  - run ran out of tokens
  - too many tool calls in one run
  - retry budget used up
  - agent became too expensive and was stopped
