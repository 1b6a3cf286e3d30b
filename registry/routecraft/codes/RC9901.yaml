code: RC9901
title: Unknown error
group: routes
category: Runtime
retryable: true
wrapper: true
related: [RC1003]
messages:
  - Unknown error code "*"
  - Invalid plugin at index
