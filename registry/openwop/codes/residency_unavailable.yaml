code: residency_unavailable
title: Host does not offer that region
group: runs
httpStatus: 422
retryable: true
retryNote: This is the only retryable 422, but the same request keeps failing until the host advertises the region.
since: "1.0"
related: [capability_required, service_unavailable]
symptoms:
  - region not supported
  - cannot keep run data in the EU
  - data residency request refused
  - run cannot be placed in that region
  - residency.region rejected with 422
