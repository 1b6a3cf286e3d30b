code: AI1008
title: Deferred agent thread replacement refused
group: agents
category: Adapter
retryable: false
related: [AI1007, AI1009]
messages:
  - The rewritten thread has tool
  - The rewritten thread no longer contains the
  - The rewritten thread is empty
