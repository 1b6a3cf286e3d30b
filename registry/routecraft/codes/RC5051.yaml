code: RC5051
title: Defer not supported at this position
group: deferral
category: Definition
retryable: false
related: [RC5032]
messages:
  - "*inside a .split() fan-out*"
  - "*inside a .multicast() path or .dispatch() target*"
  - "*is not reachable from a built route*"
symptoms:
  - cannot defer inside a split
  - approval for each item of a list
  - defer in a multicast or dispatch branch fails to build
  - agent tool cannot defer in a fan-out
  - suspend between split and aggregate
