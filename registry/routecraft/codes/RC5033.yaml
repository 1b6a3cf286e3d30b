code: RC5033
title: Dedupe key derivation failed
group: resilience
category: Adapter
retryable: false
related: [RC5029]
messages:
  - Default dedupe key derivation failed*
  - dedupe({ key }) for * threw while deriving the key
  - dedupe({ key }) for * must return a string*
symptoms:
  - cannot serialize a BigInt in dedupe()
  - dedupe key is a number or undefined
  - circular structure when removing duplicates
  - deduplication key function throws
  - duplicate detection fails on the body
  - dedupe crashes on a BigInt or circular body
