code: AI1006
title: Agent deferral unavailable on this surface
group: agents
category: Adapter
retryable: false
related: [AI1011]
messages:
  - "*is only available inside an agent dispatch*"
  - "*This dispatch has no exchange to defer*"
  - "*This dispatch has no exchange to park*"
  - "*this dispatch carries no suspension wiring"
  - Tool * returned a suspend sentinel, but this dispatch has no exchange*
symptoms:
  - ctx.defer throws in an MCP proxy guard
  - ctx.suspend not available outside a route
  - cannot pause a proxied tool for approval
  - background tool deferred and its result never arrives
  - agent cannot defer in a unit test
