code: runner_unavailable
title: Self-hosted runner is not connected
group: availability
httpStatus: 503
retryable: true
retryNote: A retry can only succeed once a matching runner is connected again.
since: "1.0"
related: [service_unavailable, upstream_unavailable]
symptoms:
  - self-hosted runner offline
  - step fails when my laptop sleeps
  - local runner disconnected
  - no runner to dispatch the step to
  - local model or tool step cannot be delivered
