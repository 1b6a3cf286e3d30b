code: RC5003
title: Adapter misconfigured
group: steps
category: Adapter
retryable: false
related: [RC5019, RC5058]
messages:
  - http() source requires the http plugin
  - must be an integer >= 1, got
  - "}) must be a finite number"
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
  - "agentPlugin: * must"
  - 'agentPlugin: *" is'
  - 'Markdown file "*": frontmatter'
  - 'Markdown file "*": agent body is empty'
  - "http() source:"
  - "httpPlugin: invalid"
  - "httpPlugin: * must"
  - "httpPlugin: `*` and `"
  - "tools(): MCP reference"
  - "tools(): * must be a non-empty string"
  - 'Agent: "tools" must be the result of tools('
  - "tools(builder): builder"
  - "directTool: route"
  - 'mcp dispatch: *server "'
  - 'Agent: "model" *providerId:modelName'
  - 'Agent: "*" must be *exchange) => string'
  - 'Agent: "system" *must * a non-empty string'
  - 'Agent: "output" must be a Standard Schema'
  - '"schema" must be a Standard Schema when given'
  - Mail source reconnect.* must be
  - Mail account '*' has no * configuration.
  - Mail account '*' SMTP * is required.
  - apiKey() received an * `name`
  - sample() requires exactly one of `every`
  - ({ * }) must be *, got
  - key }) selector threw; it must return
  - has route-scope .cache() and
  - "adapter: `path` was supplied but is undefined"
  - (missing SourceMeta.routeId)
  - "Defined servers: *. Configure defineConfig({ servers:"
symptoms:
  - invalid or missing adapter option
  - http source needs a server in the config
  - intervalMs or backoffMs rejected after upgrading
  - mail account not configured
  - adapter used in the wrong role
  - agent has no model or an unknown tool
  - internal route cannot be exposed as a tool
