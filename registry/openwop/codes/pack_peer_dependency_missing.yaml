code: pack_peer_dependency_missing
title: Host lacks a required peer capability
group: packs
httpStatus: 400
retryable: false
since: "1.0"
related: [pack_peer_dependency_undefined, capability_not_provided]
symptoms:
  - unmet peer dependency
  - pack needs a service the host does not advertise
  - pack installs on one host but not another
  - make a peer dependency optional
  - install refused over peerDependencies
