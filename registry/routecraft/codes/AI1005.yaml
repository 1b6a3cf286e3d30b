code: AI1005
title: Agent run cancelled
group: agents
category: Adapter
retryable: false
related: [RC5054, RC5011]
messages:
  - Agent run cancelled after * turn(s)
