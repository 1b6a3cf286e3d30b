code: AI1013
title: No editor surface on this exchange
group: editor
category: Adapter
retryable: false
related: [AI1014, AI1015]
messages:
  - "*reaches the client running this turn*"
  - "*Guard the call with hasSurface(exchange)*"
symptoms:
  - surface() fails when run from a timer or HTTP request
  - no editor attached to this route
  - works in the IDE but not in tests or cron
  - hasSurface is false
  - editor call outside an ACP turn
