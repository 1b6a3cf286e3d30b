code: payload_unprojectable
title: Stored event does not fit v2
group: events
httpStatus: 500
retryable: false
retryNote: Although it is a 500, it is permanent for that event, and a webhook delivery of it is not retried either.
since: "2.3"
addedBy: RFC 0185
related: [event_type_unmapped, internal_error]
details:
  type: object
  required: [type, keys]
  properties:
    type:
      description: The type of the event that could not be converted.
      type: string
    keys:
      description: The stored properties that have no place in the v2 payload.
      type: array
      minItems: 1
      items:
        type: string
    eventId:
      description: The id of that event.
      type: string
    sequence:
      description: That event's position in the run's log.
      type: integer
      minimum: 0
  additionalProperties: false
symptoms:
  - stored event has extra properties v2 does not allow
  - event poll always fails at the same sequence
  - webhook dead-lettered on the first attempt
  - v1 payload cannot be converted to v2
  - custom field in an old event breaks the log
