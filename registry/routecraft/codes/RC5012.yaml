code: RC5012
title: Authentication failed
group: auth
category: Adapter
retryable: false
related: [RC5020, RC5023]
messages:
  - "Authorization failed: no authenticated principal"
  - "Mail adapter * authentication failed: *"
  - "CardDAV * failed: authentication rejected (401)"
  - "*resolver returned a delegation directive*"
symptoms:
  - authorize says there is no user
  - caller is anonymous, not logged in
  - ex.principal is undefined
  - IMAP or SMTP login rejected, 535 invalid credentials
  - CardDAV 401 unauthorized, wrong app password
  - authorize runs before authenticate
  - wrong API key, password or login for the service
