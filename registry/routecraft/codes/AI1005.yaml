code: AI1005
title: Agent run cancelled
group: agents
category: Adapter
retryable: false
related: [RC5054, RC5011]
messages:
  - Agent run cancelled after * turn(s)*
symptoms:
  - agent aborted in the middle of a run
  - LLM call killed by shutdown or deploy
  - agent stops when the route is stopped
  - token usage of a cancelled agent run
  - AgentCancellationCause
