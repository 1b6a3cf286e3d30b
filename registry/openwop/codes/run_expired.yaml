code: run_expired
title: Run history is past retention
group: runs
httpStatus: 410
retryable: false
since: "2.45"
related: [not_found, fork_point_invalid, interrupt_expired, run_timeout]
details:
  type: object
  properties:
    runId:
      type: string
      description: The run whose history is no longer kept.
otherDetails:
  sourceRunId: On a refused fork, the run that you tried to fork.
  fromSeq: On a refused fork, the sequence that you asked for. The host should report its retention boundary beside it.
symptoms:
  - old run is gone
  - 410 Gone when reading a run
  - cannot fork or replay an old run
  - event log was purged
  - run history deleted after the retention period
  - run from last month disappeared
