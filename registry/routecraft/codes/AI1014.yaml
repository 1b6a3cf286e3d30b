code: AI1014
title: The editor surface disconnected mid-turn
group: editor
category: Adapter
retryable: false
related: [AI1013, AI1016]
messages:
  - client running this turn disconnected
