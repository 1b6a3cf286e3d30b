code: webhook_url_rejected
title: Webhook URL is not public HTTPS
group: events
httpStatus: 400
retryable: false
since: "2.0"
related: [egress_denied, webhook_endpoint_unverified]
messages:
  - webhook url points at localhost (SSRF guard)
  - webhook url hostname "*" looks internal (SSRF guard)
  - webhook url rejected by SSRF guard
  - webhook url protocol "*" is not http(s)
  - webhook url is not a parseable URL
symptoms:
  - cannot register a localhost webhook
  - webhook must use https
  - private IP not allowed as webhook target
  - testing webhooks on my laptop gives 400
  - subscription to an internal address refused
