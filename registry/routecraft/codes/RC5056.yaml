code: RC5056
title: Resume refused by the route's authorize hook
group: deferral
category: Runtime
retryable: false
related: [RC5055]
messages:
  - authorize hook refused this principal
  - A .resume({ authorize }) hook refused
