code: RC2002
title: Missing from step
group: routes
category: DSL
retryable: false
related: [RC1001, RC2001]
symptoms:
  - forgot to call from()
  - transform or to() before from()
  - route has steps but no source
  - route file throws as soon as it is imported
  - route without a trigger
  - wrote a route with no source, forgot from
