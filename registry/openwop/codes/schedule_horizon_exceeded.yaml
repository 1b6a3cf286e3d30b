code: schedule_horizon_exceeded
title: Scheduled too far in the future
group: runs
httpStatus: 400
retryable: false
since: "1.0"
related: [validation_error, until_in_past]
otherDetails:
  maxFutureHorizon: The furthest ahead that the host will schedule, as it advertises it.
symptoms:
  - cannot schedule a run that far ahead
  - delayed trigger rejected
  - fire time beyond maxFutureHorizon
  - cron or calendar job date too distant
  - schedule for next year refused
