code: event_type_unmapped
title: Old event type has no v2 name
group: events
httpStatus: 500
retryable: false
retryNote: Although it is a 500, the same stored event fails every read until the host can translate its type.
since: "2.0"
related: [payload_unprojectable, internal_error]
symptoms:
  - old runs return 500 after upgrading to v2
  - cannot read events of a run created under v1
  - legacy custom event type missing from the codemap
  - fork of a pre-migration run fails
  - old conversation history will not load
