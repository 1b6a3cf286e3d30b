code: AI1001
title: Agent block resolver failed
group: agents
category: Adapter
retryable: false
related: [AI1003]
messages:
  - "Agent block *: resolver function*"
  - "fromFile(*): could not read file*"
  - Agent block resolution failed
  - "Block resolver: client.forward() called but the exchange has no bound route"
symptoms:
  - dynamic system prompt function throws
  - block value returned undefined instead of a string
  - fromFile cannot find the prompt file, ENOENT
  - agent fails loading memory before the model is called
  - client.forward fails in a block resolver test
