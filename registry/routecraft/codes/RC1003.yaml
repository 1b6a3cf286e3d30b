code: RC1003
title: Error code registration failed
group: routes
category: Definition
retryable: false
related: [RC9901]
messages:
  - "Error namespace * is invalid: must match"
  - Error namespace * is already claimed by
  - "does not match its namespace: expected"
