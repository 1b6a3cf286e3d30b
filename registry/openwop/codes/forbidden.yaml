code: forbidden
title: Caller lacks permission for this
group: access
httpStatus: 403
retryable: false
since: "1.0"
related: [unauthenticated, run_forbidden, credential_forbidden, egress_denied, sandbox_escape_attempt, eval_gate_unmet]
otherDetails:
  service: The family key of the service that refused, such as `fs` or `sql`. Always present when a `ctx` call was refused.
  reason: An optional hint, `path-outside-sandbox` when a path leaves the `fs` root.
  scope: Set to `tool` when a single tool call was denied.
  toolName: The tool that was denied.
  requiredScopes: The scopes that the denied tool needs.
symptoms:
  - 403 permission denied with a valid key
  - insufficient scope
  - agent is not allowed to call a tool
  - ctx.fs path outside the sandbox root
  - file access denied EACCES in a node
  - datasource belongs to another tenant
  - reading a file outside the allowed folder
