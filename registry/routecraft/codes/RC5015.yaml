code: RC5015
title: Permission denied
group: auth
category: Adapter
retryable: false
related: [RC5038, RC5020, RC5023]
messages:
  - "*principal is missing required role(s)*"
  - "*principal failed predicate check"
  - "CardDAV * failed: permission denied (403)"
symptoms:
  - user is logged in but forbidden
  - missing role, access denied
  - admin role not picked up from the JWT
  - authorize predicate returns false
  - CardDAV 403 forbidden
  - RBAC check rejects the caller
