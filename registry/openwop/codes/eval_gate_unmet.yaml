code: eval_gate_unmet
title: Promotion needs a passing eval
group: agents
httpStatus: 422
retryable: false
since: "2.45"
related: [forbidden, approval_rejected, deployment_state_conflict]
details:
  type: object
  properties:
    evalRunId:
      description: The eval run that the gate checked.
      type: string
symptoms:
  - cannot promote agent to production until evals pass
  - evalRunId missing on deployment
  - eval score below requiredPassScore
  - CI promotes while the evaluation is still running
  - release blocked by quality gate
