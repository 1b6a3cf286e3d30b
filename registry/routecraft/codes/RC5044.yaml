code: RC5044
title: Deferral store operation failed
group: deferral
category: Runtime
retryable: false
related: [RC5045, RC5066]
messages:
  - Failed to persist * the sqlite store
  - This file is not a deferral store*
  - "*store schema version * is newer than this build*"
  - Failed to migrate the deferral store schema
  - Deferral * already exists in the store
  - Suspension * already exists in the store
  - Failed to migrate the suspension store schema
  - findExpired() cursor must carry a valid expiresAt*
  - The scan limit must be a positive integer*
symptoms:
  - cannot write deferrals.db
  - SQLite disk full or readonly database when deferring
  - store schema is newer after a rollback or downgrade
  - duplicate deferral id, UNIQUE constraint failed
  - deferral database is corrupt or the wrong file
