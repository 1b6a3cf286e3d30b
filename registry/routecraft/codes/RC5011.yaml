code: RC5011
title: Request timeout
group: steps
category: Adapter
retryable: true
related: [RC5010, OS1003, AI1005]
messages:
  - Step * exceeded its *ms timeout
  - Route * pipeline exceeded its *ms timeout
  - "directory adapter: listing aborted before completion*"
symptoms:
  - step takes too long
  - route timed out
  - deadline exceeded in timeout()
  - slow step hangs and then fails
  - timeout fires immediately, seconds or milliseconds
  - slow step is cancelled by the timeout wrapper
