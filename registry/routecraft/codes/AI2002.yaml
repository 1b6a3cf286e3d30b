code: AI2002
title: MCP tool declined the request
group: mcp
category: Adapter
retryable: false
related: [RC5031, AI2001]
messages:
  - "*declined the request and produced no result"
symptoms:
  - MCP tool says it declined
  - filter drops the MCP tool call
  - MCP client gets isError when nothing was found
  - no choice branch matched in an MCP route
  - MCP tool returns no result
