code: proposal_state_conflict
title: Proposal is already closed
group: agents
httpStatus: 409
retryable: false
addedBy: RFC 0249
notice:
  label: Added after RFC 0228
  text: RFC 0249 registered this code after RFC 0228, so it is not one of the 120 codes that the registry held then.
related: [proposal_stale, proposal_install_conflict]
details:
  type: object
  properties:
    state:
      description: The state that the proposal is in now.
      type: string
    action:
      description: The action that was refused.
      type: string
symptoms:
  - proposal was already applied
  - cannot edit a rejected proposal
  - cannot archive an applied proposal
  - reopen an archived proposal
  - another reviewer already decided the proposal
