code: RC5037
title: Delegation refused by mayAct
group: auth
category: Adapter
retryable: false
related: [RC5034]
messages:
  - "delegate() refused: subject * has not permitted"
