code: pack_integrity_mismatch
title: Download differs from the lockfile hash
group: packs
httpStatus: 409
retryable: false
since: "1.0"
related: [pack_integrity_failure, pack_signature_invalid]
messages:
  - "*tarball integrity MUST match the lockfile pin"
symptoms:
  - checksum does not match pack-lock.json
  - downloaded tarball has a different SHA-256
  - integrity check failed during a lockfile install
  - mirror serves different bytes
  - corrupted pack download
