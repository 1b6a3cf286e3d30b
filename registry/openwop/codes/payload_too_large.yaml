code: payload_too_large
title: Request body is too big
group: requests
httpStatus: 413
retryable: false
since: "2.0"
related: [storage_limit_exceeded, workspace_too_large]
symptoms:
  - 413 request entity too large
  - base64 file in run inputs rejected
  - POST body size limit
  - large JSON upload fails
  - maxRequestBodyBytes exceeded
