code: RC5018
title: HTTP source request rejected
group: http
category: Adapter
retryable: false
related: [RC5016, RC5061, RC5039]
messages:
  - request body of * bytes exceeds maxBodySize*
  - request body is not valid JSON
  - multipart/form-data body could not be parsed
symptoms:
  - "413 payload too large"
  - file upload rejected as too big
  - "400 bad request malformed JSON in POST body"
  - multipart form upload cannot be parsed
  - increase incoming request size limit
  - posting invalid JSON to an http route gives 400
