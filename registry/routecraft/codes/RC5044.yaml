code: RC5044
title: Deferral store operation failed
group: deferral
category: Runtime
retryable: false
related: [RC5045, RC5066]
messages:
  - Deferral * already exists in the store
  - Failed to persist * the sqlite store
  - store schema version * is newer than
