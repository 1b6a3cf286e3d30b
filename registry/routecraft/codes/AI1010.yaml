code: AI1010
title: Agent session record could not be read or written
group: agents
category: Adapter
retryable: false
related: [AI1012]
messages:
  - The stored record for agent session
  - another writer kept winning the compare-and-swap
