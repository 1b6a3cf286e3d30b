code: connection_provider_conflict
title: Provider id is already taken
group: credentials
httpStatus: 409
retryable: false
since: "1.0"
related: [connection_provider_unresolved, version_conflict]
symptoms:
  - duplicate provider id
  - two connection packs define the same provider
  - cannot override a built-in provider
  - connection pack will not install next to another
  - newer pack no longer wins
