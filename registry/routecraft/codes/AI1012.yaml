code: AI1012
title: Agent session store failed
group: agents
category: Adapter
retryable: true
retryNote: The flag is true for every cause, though only a busy store is transient; no throw site read overrides it.
related: [RC5017, AI1010]
messages:
  - The agent session store at "*"
  - The agent session store was busy
  - The agent session store failed a
