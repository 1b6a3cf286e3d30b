code: RC5061
title: HTTP client response body exceeds maxBodySize
group: http
category: Adapter
retryable: false
related: [RC5018]
messages:
  - "http() client: * over the maxBodySize of"
  - bytes when the read was abandoned
