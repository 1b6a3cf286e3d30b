code: RC5019
title: HTTP server bind failed
group: http
category: Adapter
retryable: false
related: [RC5003]
messages:
  - "servers.*: bind failed on"
  - HTTP server bind failed on
