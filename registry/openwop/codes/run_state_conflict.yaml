code: run_state_conflict
title: Run cannot pause or resume now
group: runs
httpStatus: 409
retryable: false
since: "2.0"
related: [run_terminal, run_already_active]
details:
  type: object
  required: [runStatus]
  properties:
    runStatus:
      type: string
      description: The status of the run that ruled out the request, such as `paused` or `running`.
symptoms:
  - run is not paused
  - run is already paused
  - resume returns 409
  - resume does not continue a run waiting for approval
  - cannot pause this run
