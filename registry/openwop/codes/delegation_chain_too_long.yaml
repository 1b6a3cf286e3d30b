code: delegation_chain_too_long
title: Too many delegation hops
group: auth
httpStatus: 400
retryable: false
since: "2.0"
related: [delegation_chain_cyclic, delegation_scope_amplified, sub_chain_depth_exceeded]
symptoms:
  - too many on-behalf-of hops
  - actor chain nested too deep
  - agent delegates to agent delegates to agent
  - maximum delegation depth
  - repeated token exchange refused
