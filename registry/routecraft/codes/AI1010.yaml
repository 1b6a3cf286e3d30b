code: AI1010
title: Agent session record could not be read or written
group: agents
category: Adapter
retryable: false
related: [AI1012]
messages:
  - The stored record for agent session*
  - "*another writer kept winning the compare-and-swap"
symptoms:
  - one agent conversation will not load
  - chat history corrupt after an upgrade
  - session record version mismatch
  - two instances writing the same conversation
  - reset a broken agent session
