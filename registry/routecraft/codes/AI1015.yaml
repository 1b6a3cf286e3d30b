code: AI1015
title: The editor never advertised this capability
group: editor
category: Adapter
retryable: false
related: [AI1013, AI1016]
messages:
  - client serving this turn did not advertise
