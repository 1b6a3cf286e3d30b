code: RC5039
title: HTTP webhook signature verification failed
group: http
category: Adapter
retryable: false
related: [RC5018]
messages:
  - missing signature header
  - '"reason":"invalid signature"'
  - '"reason":"signature expired"'
