code: RC5045
title: Deferral store busy
group: deferral
category: Runtime
retryable: true
related: [RC5044]
messages:
  - "*store was busy while persisting*"
symptoms:
  - database is locked when deferring or resuming
  - SQLITE_BUSY on deferrals.db
  - two replicas share one SQLite file
  - defer hangs for five seconds and then fails
  - deferral store write lock timeout
