code: RC5020
title: "Authorization failed: token expired during processing"
group: auth
category: Adapter
retryable: false
related: [RC5012, RC5015, RC5038]
messages:
  - token expired during processing
