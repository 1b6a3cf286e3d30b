code: RC5054
title: Deferral cancelled by run abort
group: deferral
category: Runtime
retryable: false
related: [RC5050, AI1005]
messages:
  - "*exchange while its run was being cancelled*"
  - "*raised a * after its run was cancelled*"
  - Could not deny a * a cancelled run
symptoms:
  - timeout fired just as the route deferred
  - route stopped while saving the deferral
  - no resume token returned after a cancelled run
  - race between abort and defer
  - slow store write outlasts the route timeout
