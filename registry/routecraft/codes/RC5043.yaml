code: RC5043
title: Principal restored from a deferral
group: auth
category: Adapter
retryable: false
related: [RC5023]
messages:
  - principal was restored from a *
