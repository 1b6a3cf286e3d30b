code: AI1017
title: Session override not offered by the agent
group: agents
category: Adapter
retryable: false
messages:
  - Agent * does not offer * as *
symptoms:
  - cannot switch model for a conversation
  - model is not in the agent's list
  - thinking level or reasoning effort not allowed
  - let users choose another model
  - model picker choice refused
