code: RC9901
title: Unknown error
group: routes
category: Runtime
retryable: true
wrapper: true
related: [RC1003]
messages:
  - Invalid plugin at index*
  - "*expected object with apply(ctx)*"
  - Unknown error code "*"
symptoms:
  - plugin has no apply function
  - forgot to call the plugin factory
  - rcError with an unregistered code
  - undefined entry in the plugins array
  - testContext reports an unknown error
