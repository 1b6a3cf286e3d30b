code: RC5031
title: Exchange dropped before completion
group: steps
category: Runtime
retryable: false
related: [AI2002]
messages:
  - "*dropped the exchange instead of completing it*"
symptoms:
  - sendDirect rejects when the message is filtered out
  - called route returns no reply
  - forward() target dropped the message
  - no choice branch matched and the caller got an error
  - recovery.drop() with a waiting caller
