code: replay_context_summary_unavailable
title: Recorded context summary is gone
group: replay
httpStatus: 409
retryable: false
related: [replay_memory_snapshot_unavailable, run_expired]
otherDetails:
  fromSeq: The sequence that you asked to fork from.
symptoms:
  - cannot replay a long agent conversation
  - summaryRef artifact is missing
  - fork refused after the context was summarized
  - transcript summary was deleted
  - replay fails with context budget summarization
