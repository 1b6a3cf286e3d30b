code: pack_integrity_failure
title: Tarball differs from its declared hash
group: packs
httpStatus: 400
retryable: false
since: "1.0"
related: [pack_integrity_mismatch, pack_signature_invalid]
symptoms:
  - X-Pack-Sha256 does not match the upload
  - checksum rejected when publishing a pack
  - hash pinned in the workflow is wrong
  - hex digest instead of base64
  - pack refused before loading over its hash
