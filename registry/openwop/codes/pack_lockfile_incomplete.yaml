code: pack_lockfile_incomplete
title: Lockfile is missing a pack
group: packs
httpStatus: 400
retryable: false
since: "1.0"
related: [pack_version_not_found]
symptoms:
  - pack-lock.json is out of date
  - added a pack and the install fails
  - pack is not listed in the lockfile
  - frozen lockfile error in CI
  - lockfile lost an entry in a merge
