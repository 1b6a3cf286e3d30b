code: validation_error
title: Request or call has invalid input
group: requests
httpStatus: 400
retryable: false
since: "1.0"
related: [node_config_invalid, pack_validation_failed, envelope_invalid, idempotency_key_invalid]
otherDetails:
  field: The field at fault, such as `callbackUrl` or `libraryId`.
  service: The family key of the service that refused, such as `sql`. Always present when a `ctx` call was refused.
  maxRunIds: The most run ids that one bulk cancel may hold on this host.
  requiredCapability: The facet that the host lacks when it refuses a sub-workflow's `inputMapping`.
messages:
  - Request body MUST be valid JSON
  - "*Id MUST be a string"
  - resumeValue* MUST be *
  - Answer for question "*" MUST be a string
  - "*Id MUST be a non-empty string*"
  - runIds MUST be a non-empty array
  - runIds entries MUST all be non-empty strings
  - runIds carries * entries; host-defined cap is *
  - "*MUST declare config.*"
  - bufferMs MUST be an integer*
  - "*runTimeoutMs MUST be a positive number*"
  - "core.http.request: config.*"
  - "core.http.request: method*"
  - "core.mcp.toolCall: config.*"
  - fromSeq and toSeq MUST be non-negative integers
  - lastSequence * MUST be a non-negative integer*
  - "*is required when kind is *"
  - signal.kind MUST be one of *
  - "*url MUST be a *"
  - Every runIds entry MUST be a non-empty string
symptoms:
  - 400 bad request creating a run
  - unknown or dotted key in configurable
  - request body fails schema validation
  - SQL syntax error or unparameterised query
  - embedding has the wrong dimensions
  - row does not match the table schema
  - resume value rejected
  - a field MUST be a non-empty string, array, object or integer
  - a required field is missing from the request
