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
symptoms:
  - 400 bad request creating a run
  - unknown or dotted key in configurable
  - request body fails schema validation
  - SQL syntax error or unparameterised query
  - embedding has the wrong dimensions
  - row does not match the table schema
  - resume value rejected
