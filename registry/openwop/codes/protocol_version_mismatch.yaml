code: protocol_version_mismatch
title: Version header contradicts the /v1/ path
group: versioning
httpStatus: 400
retryable: false
since: "2.0"
related: [protocol_version_unsupported]
symptoms:
  - base URL still ends in /v1
  - 400 after upgrading to the v2 SDK
  - v2 header on a v1 path
  - path and version header disagree
  - where is the /v2/ endpoint
