code: fork_point_invalid
title: Cannot fork from that sequence
group: replay
httpStatus: 422
retryable: false
since: "2.0"
related: [run_expired, replay_memory_snapshot_unavailable]
symptoms:
  - fromSeq is not in the event log
  - fork returns 422
  - cannot branch after the run ended
  - sequence number does not exist
  - which event to restart a run from
