code: unsupported_media_type
title: Wrong Content-Type on the request
group: requests
httpStatus: 415
retryable: false
since: "2.0"
related: [validation_error]
symptoms:
  - 415 when posting JSON
  - forgot Content-Type application/json
  - curl -d sends form-urlencoded
  - fetch sends text/plain
  - multipart form data not accepted
