code: mcp_mrtr_rounds_exceeded
title: MCP tool asked for input too often
group: host-services
httpStatus: 422
retryable: false
since: "2.0"
related: [mcp_error, loop_limit_exceeded]
symptoms:
  - MCP tool keeps returning input_required
  - elicitation loop never finishes
  - too many MCP round trips
  - mrtr maxRounds reached
  - tool asks the same question again and again
