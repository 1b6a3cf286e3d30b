code: AI1018
title: The editor's answer did not match the protocol
group: editor
category: Adapter
retryable: false
related: [AI1016, AI1019]
messages:
  - that is not the protocol's response shape
