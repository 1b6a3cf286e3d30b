code: sub_chain_cycle
title: A chain includes itself
group: packs
httpStatus: 400
retryable: false
since: "2.0"
related: [sub_chain_depth_exceeded, pack_dependency_cycle]
symptoms:
  - recursive workflow chain
  - chain composes itself
  - circular subChainRef
  - two chains call each other
  - loop in subChains
