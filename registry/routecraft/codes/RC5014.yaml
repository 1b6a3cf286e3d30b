code: RC5014
title: Resource not found
group: steps
category: Adapter
retryable: false
related: [RC5004, RC5030]
messages:
  - "CardDAV * failed: resource not found (404)"
  - CardDAV address book * not found
  - CardDAV delete found no
