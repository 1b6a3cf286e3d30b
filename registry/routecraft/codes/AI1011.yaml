code: AI1011
title: A tool asked to defer an agent session turn
group: agents
category: Adapter
retryable: false
related: [AI1006]
messages:
  - an agent dispatched with "session" cannot defer
