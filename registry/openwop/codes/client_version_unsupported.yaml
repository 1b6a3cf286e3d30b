code: client_version_unsupported
title: Client is too old for this host
group: versioning
httpStatus: 426
retryable: false
since: "2.0"
related: [protocol_version_unsupported, pack_engine_unsupported]
details:
  type: object
  properties:
    minClientVersion:
      description: The oldest protocol release that the host accepts, as `major.minor`.
      type: string
      pattern: ^(0|[1-9][0-9]*)\.(0|[1-9][0-9]*)$
symptoms:
  - 426 upgrade required
  - SDK or CLI out of date
  - below minClientVersion
  - OpenWOP-Client-Version rejected
  - old client refused after a host update
