code: interop_version_unsupported
title: A2A or MCP peer is too old
group: versioning
httpStatus: 400
retryable: false
since: "1.0"
related: [protocol_version_unsupported, mcp_error]
symptoms:
  - MCP server protocol revision too old
  - A2A version not supported
  - version negotiation refused
  - host will not downgrade for a legacy agent
  - below minimumRevision or minimumVersion
