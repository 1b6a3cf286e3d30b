code: signature_not_available
title: Registry has no signature to serve
group: packs
httpStatus: 404
retryable: false
since: "1.0"
related: [pack_signature_invalid, pack_version_not_found]
symptoms:
  - ".sig file returns 404"
  - pack was published unsigned
  - cannot download the pack signature
  - signature missing for a version yanked under v1
  - tarball downloads but its signature does not
