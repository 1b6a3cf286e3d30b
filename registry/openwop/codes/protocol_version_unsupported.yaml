code: protocol_version_unsupported
title: Host does not serve that protocol version
group: versioning
httpStatus: 406
retryable: false
since: "2.0"
related: [protocol_version_mismatch, client_version_unsupported]
otherDetails:
  protocolVersions: Every version that the host serves, as `major.minor`. Always present.
symptoms:
  - 406 not acceptable
  - OpenWOP-Version header rejected
  - v1 client stopped working after the host dropped v1
  - server does not speak this major version
  - which API versions does the host support
