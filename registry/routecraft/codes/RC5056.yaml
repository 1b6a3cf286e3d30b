code: RC5056
title: Resume refused by the route's authorize hook
group: deferral
category: Runtime
retryable: false
related: [RC5055]
messages:
  - "*authorize hook refused this principal*"
  - A .resume({ authorize }) hook refused*
symptoms:
  - approver is not allowed to resume
  - resume authorize hook returns false or throws
  - valid approval link refused for this user
  - principal is undefined in the resume hook
  - who may approve a deferred run
