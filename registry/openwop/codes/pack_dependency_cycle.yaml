code: pack_dependency_cycle
title: Packs depend on each other
group: packs
httpStatus: 400
retryable: false
since: "1.0"
related: [pack_dependency_conflict, sub_chain_cycle]
otherDetails:
  cycle: The names of the packs along the loop (v1 only).
symptoms:
  - circular dependency between packs
  - pack depends on itself
  - dependency loop at install
  - dependency graph is not a DAG
  - two packs require each other
