code: AI1016
title: The editor refused or failed the call
group: editor
category: Adapter
retryable: false
related: [AI1014, AI1015, AI1018]
messages:
  - client serving this turn refused or failed
  - The turn running this route was cancelled
  - could not be sent a "session/update"
