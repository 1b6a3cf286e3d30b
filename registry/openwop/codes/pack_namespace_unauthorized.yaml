code: pack_namespace_unauthorized
title: Signing key not allowed for namespace
group: packs
httpStatus: 403
retryable: false
since: "1.0"
related: [pack_signature_invalid, forbidden]
symptoms:
  - signing key not permitted for this pack name
  - mirror re-signed a pack and it is refused
  - permittedNamespaces does not cover the pack
  - 403 installing from a fallback registry
  - pack signed by another vendor's key
