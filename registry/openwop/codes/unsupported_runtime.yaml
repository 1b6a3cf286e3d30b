code: unsupported_runtime
title: Host cannot run the pack's language
group: packs
httpStatus: 400
retryable: false
related: [pack_runtime_requirement_unmet, pack_engine_unsupported]
symptoms:
  - Python pack on a JavaScript host
  - runtime.language not supported
  - host cannot load a WASM pack
  - Go plugin pack refused
  - workflow registration fails over pack language
