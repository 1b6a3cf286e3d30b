code: RC5030
title: Resource changed (precondition failed)
group: steps
category: Adapter
retryable: false
related: [RC5014]
messages:
  - "*ETag precondition failed (412)"
symptoms:
  - "412 precondition failed"
  - stale ETag
  - If-Match mismatch when saving a contact
  - someone else edited the contact first
  - write conflict, mid-air collision
