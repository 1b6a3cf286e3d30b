code: upstream_unavailable
title: A dependency did not answer
group: host-services
httpStatus: 502
retryable: true
retryNote: Nothing answered, so a later attempt may work; `mcp_error` has the same status but is not retryable.
since: "2.45"
related: [mcp_error, service_unavailable, egress_denied, runner_unavailable]
details:
  type: object
  required: [service]
  properties:
    service:
      description: The host service whose target could not be reached.
      type: string
      examples: [httpClient, mcp, queueBus, aiProviders]
symptoms:
  - fetch failed with ECONNREFUSED or ECONNRESET in a pack
  - MCP server is down or unreachable
  - cannot connect to the AI provider
  - queue broker connection lost
  - external API never answers the pack's request
  - network error in safeFetch
  - third-party API or MCP server is down or not responding
