code: unsupported_stream_mode
title: Stream mode is not available
group: events
httpStatus: 400
retryable: false
since: "1.0"
related: [validation_error]
details:
  type: object
  required: [supported]
  properties:
    supported:
      description: The single modes this host serves; combinations are not listed.
      type: array
      minItems: 1
      items:
        type: string
        enum: [values, updates, messages, debug]
messages:
  - Unsupported streamMode*
  - "*streamMode MUST NOT be combined*"
  - Unknown streamMode value(s)*
symptoms:
  - event stream answers 400 instead of opening
  - streamMode values combined with messages
  - SSE debug mode not supported by host
  - cannot stream tokens with messages mode
  - invalid streamMode query parameter
