code: RC5042
title: Exchange cannot be persisted for deferral
group: deferral
category: Runtime
retryable: false
related: [RC5057]
messages:
  - "Cannot defer: exchange * holds *"
  - "Cannot suspend: exchange * holds *"
  - "*which cannot be persisted to the * store"
  - "*stored exchange holds an unparseable date envelope*"
symptoms:
  - cannot serialize the body when deferring
  - class instance, Map or Buffer in the body at defer
  - BigInt or circular reference cannot be saved
  - function or secret in headers blocks suspend
  - exchange is not plain JSON
  - cannot defer because the body holds a function or class instance
