code: AI1012
title: Agent session store failed
group: agents
category: Adapter
retryable: true
retryNote: Every cause is marked retryable, but only a busy store clears up by itself.
related: [RC5017, AI1010]
messages:
  - The agent session store at "*"*
  - The agent session store was busy*
  - The agent session store failed a *
  - The agent session store is closed*
  - 'sessions: { store } and * both point at "*"'
symptoms:
  - cannot open sessions.db
  - conversation database is locked, SQLITE_BUSY
  - chat history cannot be saved on a read-only file system
  - session database schema is newer after a rollback
  - sessions and deferrals share one SQLite file
