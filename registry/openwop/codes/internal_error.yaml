code: internal_error
title: Unexpected failure inside the host
group: availability
httpStatus: 500
retryable: true
since: "1.0"
related: [service_unavailable, sandbox_invocation_error]
symptoms:
  - 500 internal server error
  - something went wrong with no details
  - host crashed while handling the request
  - intermittent server error creating a run
  - is it safe to retry after a 500
