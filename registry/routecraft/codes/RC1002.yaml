code: RC1002
title: Duplicate route id
group: routes
category: Definition
retryable: false
related: [RC3002]
messages:
  - "Duplicate route id: *"
symptoms:
  - two routes with the same id
  - route registered twice
  - route name already exists
  - copied a route and the app will not start
  - route id is not unique
