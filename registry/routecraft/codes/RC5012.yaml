code: RC5012
title: Authentication failed
group: auth
category: Adapter
retryable: false
related: [RC5020, RC5023]
messages:
  - no authenticated principal
  - "Mail adapter * authentication failed:"
  - "CardDAV * failed: authentication rejected (401)"
