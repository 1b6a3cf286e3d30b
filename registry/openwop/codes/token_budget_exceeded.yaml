code: token_budget_exceeded
title: Memory distillation ran out of tokens
group: budget
httpStatus: 422
retryable: false
since: "1.0"
related: [budget_exhausted]
messages:
  - Distillation needs * tokens but the resolved budget is *
symptoms:
  - memory distillation fails with no archive
  - distillation tokenBudget too small
  - too many memories to summarise
  - maxTokenBudget reached
  - agent memory consolidation run fails
