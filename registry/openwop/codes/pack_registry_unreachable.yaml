code: pack_registry_unreachable
title: Could not reach a pack registry
group: packs
httpStatus: 503
retryable: true
since: "1.0"
related: [upstream_unavailable, pack_version_not_found]
symptoms:
  - pack registry is down
  - timeout while installing packs
  - ECONNREFUSED from the pack mirror
  - ENOTFOUND or DNS failure for a fallback registry
  - firewall blocks the pack registry
  - install fails while the registry is down or offline
