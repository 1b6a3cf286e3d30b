code: replay_memory_snapshot_unavailable
title: No memory snapshot at that point
group: replay
httpStatus: 409
retryable: false
since: "1.0"
related: [replay_context_summary_unavailable, fork_point_invalid]
otherDetails:
  fromSeq: The sequence that you asked to fork from.
  oldestAvailableIdx: The earliest sequence that still has a memory snapshot, if the host reports it (v1 only).
symptoms:
  - cannot fork an agent run that uses memory
  - agent memory at an earlier step is unavailable
  - fork refused with 409 over memory
  - memory snapshot missing or pruned
  - time travel to past memory state fails
