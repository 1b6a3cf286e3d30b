code: RC1002
title: Duplicate route id
group: routes
category: Definition
retryable: false
related: [RC3002]
messages:
  - "Duplicate route id: *"
