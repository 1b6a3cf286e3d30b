code: node_config_invalid
title: Node has missing or unusable config
group: runs
httpStatus: 422
retryable: false
since: "2.44"
addedBy: RFC 0226
related: [validation_error, capability_not_provided]
symptoms:
  - required node setting is missing
  - sub-workflow not found
  - child workflowId is not loaded
  - prompt variable has no value
  - unresolved placeholder in a prompt template
  - node fails because of its configuration
