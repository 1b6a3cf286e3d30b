code: AI2002
title: MCP tool declined the request
group: mcp
category: Adapter
retryable: false
related: [RC5031, AI2001]
messages:
  - declined the request and produced no result
