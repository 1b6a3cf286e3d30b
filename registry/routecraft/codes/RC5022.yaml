code: RC5022
title: Userinfo sub invariant violated
group: auth
category: Adapter
retryable: false
related: [RC5021]
messages:
  - userinfo response is missing `sub`*
  - userinfo response `sub` does not match *
symptoms:
  - userinfo sub does not match the token
  - profile belongs to a different user
  - userinfo URL points at the wrong tenant or realm
  - userinfo response has no sub claim
  - OIDC subject mismatch
