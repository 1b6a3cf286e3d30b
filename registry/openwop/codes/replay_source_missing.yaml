code: replay_source_missing
title: Replay has no recorded outcome
group: replay
httpStatus: 404
retryable: false
since: "1.0"
related: [not_found, replay_diverged_at_refusal, run_expired]
symptoms:
  - replay fails at a side-effect node
  - no recorded result for this node
  - fork was created but then failed
  - replay will not send the email or HTTP call
  - node added since the original run breaks replay
