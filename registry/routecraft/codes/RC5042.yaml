code: RC5042
title: Exchange cannot be persisted for deferral
group: deferral
category: Runtime
retryable: false
related: [RC5057]
messages:
  - "Cannot defer: exchange * holds"
  - which cannot be persisted to the
  - stored exchange holds an unparseable date envelope
  - "Cannot suspend: exchange * holds"
symptoms:
  - cannot serialize the body when deferring
  - class instance, Map or Buffer in the body at defer
  - BigInt or circular reference cannot be saved
  - function or secret in headers blocks suspend
  - exchange is not plain JSON
  - cannot defer because the body holds a function or class instance
