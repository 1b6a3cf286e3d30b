code: pack_signature_invalid
title: Pack signature does not verify
group: packs
httpStatus: 400
retryable: false
since: "1.0"
related: [pack_namespace_unauthorized, signature_not_available, pack_integrity_mismatch]
messages:
  - "*Ed25519 signature does NOT verify against *"
  - "*signature verification failed for pack*"
symptoms:
  - Ed25519 verification failed for a pack
  - pack.json edited after signing
  - unknown signing keyId
  - v1 signed pack rejected by a v2 host
  - signed the tarball instead of the manifest
  - bad pack signature
