code: not_found
title: No such resource or route
group: requests
httpStatus: 404
retryable: false
since: "1.0"
related: [run_expired, capability_not_provided, credential_not_found, interrupt_not_found, id_tenant_mismatch]
otherDetails:
  service: The family key of the service that refused, such as `fs` or `mcp`. Always present when a `ctx` call was refused, and `agents` when a channel binding finds no version.
messages:
  - Unknown runId*
  - No such workspace file*
  - artifact '*' not found on run*
  - Unknown conversationId*
symptoms:
  - 404 for a run I just created
  - endpoint does not exist on this host
  - /prompts returns 404
  - no such file ENOENT in ctx.fs
  - table, bucket or queue topic does not exist
  - unknown MCP serverId
  - agent channel has no active version
  - No route for GET or POST on this path
