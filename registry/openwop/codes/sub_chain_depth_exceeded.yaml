code: sub_chain_depth_exceeded
title: Chains are nested too deeply
group: packs
httpStatus: 400
retryable: false
since: "2.0"
related: [sub_chain_cycle, recursion_limit_exceeded]
symptoms:
  - too many levels of sub-chains
  - subChains.maxDepth exceeded
  - chain nesting limit of 8
  - chain pack expands on one host but not another
  - flatten nested workflow chains
