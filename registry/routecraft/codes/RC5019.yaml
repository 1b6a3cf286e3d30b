code: RC5019
title: HTTP server bind failed
group: http
category: Adapter
retryable: false
related: [RC5003]
messages:
  - "servers.*: bind failed on *"
  - HTTP server bind failed on *
symptoms:
  - EADDRINUSE address already in use
  - port is taken, server will not start
  - EADDRNOTAVAIL cannot listen on host
  - Bun failed to start server, is port in use
  - old process still listening on the port
