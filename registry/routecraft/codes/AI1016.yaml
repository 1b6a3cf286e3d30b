code: AI1016
title: The editor refused or failed the call
group: editor
category: Adapter
retryable: false
related: [AI1014, AI1015, AI1018]
messages:
  - "*client serving this turn refused or failed*"
  - The turn running this route was cancelled*
  - '*could not be sent a "session/update"'
symptoms:
  - user rejected the edit in the editor
  - pressed stop and the route's editor call failed
  - JSON-RPC error from the ACP client
  - terminal left running after cancel
  - editor could not read or write the file
