code: AI1013
title: No editor surface on this exchange
group: editor
category: Adapter
retryable: false
related: [AI1014, AI1015]
messages:
  - Guard the call with hasSurface(exchange)
  - reaches the client running this turn
