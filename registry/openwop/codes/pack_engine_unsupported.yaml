code: pack_engine_unsupported
title: Pack targets another protocol version
group: packs
httpStatus: 400
retryable: false
since: "2.0"
related: [pack_runtime_requirement_unmet, unsupported_runtime]
symptoms:
  - v1 pack will not install on a v2 host
  - engines.openwop range rejected
  - pack stopped installing after the host upgrade
  - version range has no upper bound
  - pack incompatible with protocol major
