code: AI2001
title: MCP tool output violated its declared schema
group: mcp
category: Adapter
retryable: false
related: [RC5002, AI2002]
messages:
  - "*does not match its declared output schema"
symptoms:
  - structuredContent does not match outputSchema
  - MCP tool result has the wrong shape
  - isError listing invalid result fields
  - hand-registered MCP tool fails output validation
