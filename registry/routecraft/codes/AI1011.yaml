code: AI1011
title: A tool asked to defer an agent session turn
group: agents
category: Adapter
retryable: false
related: [AI1006]
messages:
  - '*an agent dispatched with "session" cannot defer'
symptoms:
  - approval tool stopped working after adding session
  - ctx.defer fails in a multi-turn conversation
  - human in the loop inside a chat session
  - session agent says it cannot ask for approval
