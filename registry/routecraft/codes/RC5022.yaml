code: RC5022
title: Userinfo sub invariant violated
group: auth
category: Adapter
retryable: false
related: [RC5021]
messages:
  - userinfo response is missing `sub`
  - userinfo response `sub` does not match
