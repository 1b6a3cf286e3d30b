code: RC5026
title: Concurrency limit exceeded
group: resilience
category: Runtime
retryable: true
reused: true
related: [RC5013, RC5025]
messages:
  - concurrency rejected the exchange*
  - "*all * concurrency slots are busy*"
  - "*per-key concurrency limit of * is full*"
symptoms:
  - too many exchanges running at once
  - bulkhead is full
  - maxQueue reached
  - parallel requests rejected under load
  - no free slot for simultaneous work
  - too many jobs running at once, in parallel
