code: RC5010
title: Connection failed
group: steps
category: Adapter
retryable: true
related: [RC5001, RC5011, RC5062]
messages:
  - "Mail adapter * connection failed: *"
  - Mail adapter * reconnect gave up after * attempts*
symptoms:
  - ECONNREFUSED connecting to the mail server
  - cannot connect to IMAP or SMTP
  - getaddrinfo ENOTFOUND for the mail host
  - CardDAV server unreachable
  - mail source gave up reconnecting
  - connection refused from inside Docker
  - connection refused or reset when calling another service
