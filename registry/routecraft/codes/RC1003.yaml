code: RC1003
title: Error code registration failed
group: routes
category: Definition
retryable: false
related: [RC9901]
messages:
  - "Error namespace * is invalid: must match *"
  - Error namespace * is already claimed by *
  - "*does not match its namespace: expected *"
  - Error namespace "RC" is reserved*
symptoms:
  - registerErrorCodes throws on import
  - two packages use the same error prefix
  - custom error code rejected
  - error namespace collision
  - lowercase error namespace not allowed
