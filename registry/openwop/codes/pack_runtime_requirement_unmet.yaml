code: pack_runtime_requirement_unmet
title: Host will not grant a requirement
group: packs
httpStatus: 422
retryable: false
since: "1.0"
related: [pack_engine_unsupported, pack_peer_dependency_missing, unsupported_runtime]
symptoms:
  - pack needs subprocess or filesystem access
  - install refused over runtime.requires
  - host will not grant net.outbound
  - agent modelClass not supported
  - pack installs locally but not on a sandboxed host
  - permission denied at pack install
