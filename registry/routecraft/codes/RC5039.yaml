code: RC5039
title: HTTP webhook signature verification failed
group: http
category: Adapter
retryable: false
related: [RC5018]
messages:
  - '*"reason":"missing signature header"*'
  - '*"reason":"invalid signature"*'
  - '*"reason":"signature expired"*'
symptoms:
  - webhook returns 401 unauthorized
  - GitHub x-hub-signature-256 does not match
  - Stripe webhook signature expired
  - HMAC mismatch, wrong signing secret
  - standard webhooks timestamp outside tolerance
