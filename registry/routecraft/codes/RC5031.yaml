code: RC5031
title: Exchange dropped before completion
group: steps
category: Runtime
retryable: false
related: [AI2002]
messages:
  - dropped the exchange instead of completing it
