code: AI1014
title: The editor surface disconnected mid-turn
group: editor
category: Adapter
retryable: false
related: [AI1013, AI1016]
messages:
  - "*client running this turn disconnected*"
symptoms:
  - editor closed while the agent was working
  - IDE connection lost during a prompt
  - ACP client disconnected
  - permission prompt lost after a restart
  - reconnected the editor but the call still failed
