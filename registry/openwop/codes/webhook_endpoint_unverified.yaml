code: webhook_endpoint_unverified
title: Endpoint did not echo the challenge
group: events
httpStatus: 400
retryable: false
addedBy: RFC 0201
related: [webhook_url_rejected]
symptoms:
  - webhook verification challenge failed
  - Standard Webhooks handshake times out
  - registration fails with standard-webhooks-1
  - receiver returns 204 but webhook is not created
  - how to answer openwop.webhook.verification
