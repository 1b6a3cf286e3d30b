code: pack_peer_dependency_undefined
title: Unknown key in peerDependencies
group: packs
httpStatus: 400
retryable: false
since: "1.0"
related: [pack_peer_dependency_missing]
symptoms:
  - peerDependencies key not recognized
  - dotted peer dependency rejected
  - host. prefix no longer accepted
  - aiProviders.imageGeneration as a peer dependency
  - v1 capability alias stopped working
