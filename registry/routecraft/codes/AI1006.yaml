code: AI1006
title: Agent deferral unavailable on this surface
group: agents
category: Adapter
retryable: false
related: [AI1011]
messages:
  - is only available inside an agent dispatch
  - This dispatch has no exchange to defer
