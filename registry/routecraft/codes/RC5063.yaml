code: RC5063
title: Remote instance refused the credential
group: ops
category: Runtime
retryable: false
related: [RC5062, RC5064]
messages:
  - credential does not carry the scope
  - requires a credential and none was presented
  - "Refused: the instance rejected the credential"
