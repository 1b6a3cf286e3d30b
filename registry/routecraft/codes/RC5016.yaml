code: RC5016
title: Source payload parse failed
group: steps
category: Adapter
retryable: false
related: [RC5018]
messages:
  - "Source payload parse failed: *"
