code: AI1009
title: Model context window exceeded
group: agents
category: Adapter
retryable: false
related: [AI1008]
messages:
  - the prompt exceeds its context window
