code: AI1015
title: The editor never advertised this capability
group: editor
category: Adapter
retryable: false
related: [AI1013, AI1016]
messages:
  - "*client serving this turn did not advertise *"
symptoms:
  - editor does not support terminals
  - fs.readTextFile capability missing
  - works in one IDE but not another
  - ACP client lacks a capability
  - terminal/create unsupported
