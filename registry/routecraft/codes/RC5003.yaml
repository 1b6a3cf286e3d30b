code: RC5003
title: Adapter misconfigured
group: steps
category: Adapter
retryable: false
related: [RC5019, RC5058]
messages:
  - http() source requires the http plugin
  - must be an integer >= 1, got
  - MCP route * requires a description
