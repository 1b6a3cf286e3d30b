code: RC5035
title: Subject not permitted
group: auth
category: Adapter
retryable: false
related: [RC5034]
messages:
  - "*not permitted by this route's subject constraint"
symptoms:
  - route restricted to service accounts rejects a person
  - caller has the wrong profile or issuer
  - subjectProfile or sub_profile is missing
  - only one specific user may call this route
  - subject matcher does not match the caller
