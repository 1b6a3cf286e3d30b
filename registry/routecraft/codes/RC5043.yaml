code: RC5043
title: Principal restored from a deferral
group: auth
category: Adapter
retryable: false
related: [RC5023]
messages:
  - "*principal was restored from a *"
symptoms:
  - authorize fails after resume
  - user loses permissions once the approval comes in
  - auth check after defer or suspend is refused
  - saved identity is no longer trusted
  - resumed route cannot call a protected route
