code: RC5023
title: "Authorization failed: principal is not authentic"
group: auth
category: Adapter
retryable: false
related: [RC5012, RC5015, RC5038, RC5024, RC5043]
messages:
  - "*was not established by a trusted origin*"
  - delegate() requires an authentic subject principal*
symptoms:
  - principal set by hand in a header is rejected
  - fake user in a test fails authorize
  - spread or cloned principal is not trusted
  - added a role to the principal and auth broke
  - self-asserted or forged identity
  - custom source needs markAuthentic
