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
  - authored time options take a Duration
  - target implements neither `send` nor `fetch`
  - "`.enrich()` target does not implement `fetch`"
  - Wrapper operations (.error() / .retry()
  - Mail adapter * is required. Set
  - Mail adapter requires mail configuration
  - CardDAV adapter requires carddav configuration
  - 'Agent: no "model" supplied and no'
  - "tools(): unknown tool"
  - "directTool: unknown direct route id"
  - cannot be exposed as a tool (referenced as
symptoms:
  - invalid or missing adapter option
  - http source needs a server in the config
  - intervalMs or backoffMs rejected after upgrading
  - mail account not configured
  - adapter used in the wrong role
  - agent has no model or an unknown tool
  - internal route cannot be exposed as a tool
