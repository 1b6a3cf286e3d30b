code: mcp_error
title: MCP server answered with an error
group: host-services
httpStatus: 502
retryable: false
retryNote: Although it is a 502, the server did answer, and the same call can be expected to get the same error.
since: "2.44"
addedBy: RFC 0226
related: [upstream_unavailable, not_found, mcp_mrtr_rounds_exceeded]
symptoms:
  - JSON-RPC error from an MCP server
  - MCP unknown tool or tool not found
  - "-32602 invalid params on callTool"
  - "-32601 method not found"
  - ctx.mcp.callTool throws
  - MCP readResource rejected
