code: pack_version_not_found
title: That pack version is not available
group: packs
httpStatus: 404
retryable: false
since: "1.0"
related: [pack_dependency_conflict, pack_registry_unreachable, not_found]
symptoms:
  - pinned pack version was removed or unpublished
  - no matching version in the pack registry
  - lockfile install returns 404
  - offline or air-gapped install cannot find a pack
  - prompt pack dependency cannot be resolved
