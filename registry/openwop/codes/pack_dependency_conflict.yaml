code: pack_dependency_conflict
title: No version satisfies every dependent
group: packs
httpStatus: 409
retryable: false
since: "1.0"
related: [pack_version_not_found, pack_dependency_cycle, version_conflict]
otherDetails:
  packName: The pack for which no common version exists (v1 only).
  conflictingRanges: A list of `{ requestedBy, range }` saying who asked for which range (v1 only).
symptoms:
  - two packs need different versions of the same pack
  - incompatible semver ranges
  - unable to resolve the dependency tree
  - lockfile override rejected
  - diamond dependency
  - prompt pack dependency ranges clash
