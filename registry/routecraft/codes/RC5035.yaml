code: RC5035
title: Subject not permitted
group: auth
category: Adapter
retryable: false
related: [RC5034]
messages:
  - not permitted by this route's subject constraint
