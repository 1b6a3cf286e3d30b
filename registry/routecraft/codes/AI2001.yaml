code: AI2001
title: MCP tool output violated its declared schema
group: mcp
category: Adapter
retryable: false
related: [RC5002, AI2002]
messages:
  - does not match its declared output schema
