code: storage_limit_exceeded
title: Storage call is over a limit
group: host-services
httpStatus: 422
retryable: false
since: "2.45"
related: [payload_too_large, workspace_too_large, rate_limited]
details:
  type: object
  required: [service, limit]
  properties:
    service:
      description: The storage family that refused the call, as named in discovery.
      type: string
      examples: [fs, kvStorage, tableStorage, blobStorage, cache]
    limit:
      description: The name of the advertised limit that was passed, or `quota` for the tenant's allowance.
      type: string
      examples: [maxFileSizeBytes, maxKeyBytes, maxValueBytes, maxTtlSeconds, maxRowsPerTable, maxObjectBytes, quota]
symptoms:
  - value too large for the key-value store
  - file or blob too big to write from a pack
  - cache TTL longer than the maximum
  - table is full, row limit reached
  - tenant storage quota used up
  - kv key too long
