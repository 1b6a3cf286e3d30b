code: deployment_state_conflict
title: Deployment cannot make that transition
group: agents
httpStatus: 409
addedBy: RFC 0254
notice:
  label: Added after RFC 0228
  text: RFC 0254 registered this code after RFC 0228, so it is not one of the 120 codes that the registry held then.
related: [eval_gate_unmet, validation_error, run_state_conflict]
details:
  type: object
  required: [state, transition]
  properties:
    state:
      description: The state that the deployment record is in now.
      type: string
    transition:
      description: The transition that was refused.
      type: string
symptoms:
  - cannot promote agent from draft to active
  - promotion skips a stage
  - no previous version to roll back to
  - illegal agent deployment transition
  - how to resume a paused agent version
