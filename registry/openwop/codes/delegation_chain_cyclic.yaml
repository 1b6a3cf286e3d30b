code: delegation_chain_cyclic
title: Delegation loops back on itself
group: auth
httpStatus: 400
retryable: false
since: "2.0"
related: [delegation_chain_too_long, sub_chain_cycle]
symptoms:
  - circular delegation
  - same subject twice in the actor chain
  - agent delegates back to its caller
  - two services share one workload identity
  - on-behalf-of loop
