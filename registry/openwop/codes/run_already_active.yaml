code: run_already_active
title: Another run holds this scope
group: runs
httpStatus: 409
retryable: false
retryNote: "The code is not marked retryable, yet it comes with `Retry-After`: a new attempt can succeed once the other run ends."
retryAfter: true
since: "1.0"
related: [idempotency_in_flight, run_state_conflict]
symptoms:
  - duplicate run rejected
  - a run is already in progress for this scopeId
  - 409 when starting a workflow twice
  - OpenWOP-Dedup enforce conflict
  - second trigger refused while the first is running
