code: AI1004
title: Skills source could not be resolved
group: agents
category: Adapter
retryable: false
related: [AI1003]
messages:
  - Skills ref * did not resolve to
  - Skills package * is not installed
  - points outside the package root
