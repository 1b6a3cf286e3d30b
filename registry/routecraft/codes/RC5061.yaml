code: RC5061
title: HTTP client response body exceeds maxBodySize
group: http
category: Adapter
retryable: false
related: [RC5018]
messages:
  - "http() client: * over the maxBodySize of * bytes"
  - "*declares a body of * bytes, over the maxBodySize*"
  - "*had sent at least * bytes when the read was abandoned*"
symptoms:
  - API response too large
  - download over 10 MB fails
  - fetching a big export or file is aborted
  - Content-Length over the limit on an outgoing call
  - increase response size limit
