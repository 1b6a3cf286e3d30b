code: RC5030
title: Resource changed (precondition failed)
group: steps
category: Adapter
retryable: false
related: [RC5014]
messages:
  - ETag precondition failed (412)
