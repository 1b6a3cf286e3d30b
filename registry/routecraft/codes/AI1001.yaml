code: AI1001
title: Agent block resolver failed
group: agents
category: Adapter
retryable: false
related: [AI1003]
messages:
  - Agent block resolution failed
  - "Agent block *: resolver function"
  - "fromFile(*): could not read file"
  - "Block resolver: client.forward() called but"
