code: RC5055
title: Resume credential not bound to this call
group: deferral
category: Runtime
retryable: false
related: [RC5041, RC5056]
messages:
  - "*was not minted for the call*"
symptoms:
  - agent sent two approval links and only one works
  - parallel tool calls both tried to defer
  - resume token belongs to another tool call
  - tokenFor token is refused
  - second approver cannot resume
