code: egress_denied
title: Host blocked an outbound request
group: host-services
httpStatus: 403
retryable: false
since: "2.45"
related: [webhook_url_rejected, upstream_unavailable, forbidden]
details:
  type: object
  required: [reason]
  properties:
    reason:
      description: The check that refused the request, in the same words as the `egress.decided` event.
      type: string
      enum: [out-of-audience, expired, ssrf-blocked, provenance-unevaluable, scope-denied, policy-denied]
symptoms:
  - safeFetch blocked by SSRF protection
  - pack cannot call localhost or an internal API
  - URL resolves to a private IP address
  - credential not allowed for this domain
  - outbound HTTP denied by egress policy
  - cannot reach intranet service from a node
