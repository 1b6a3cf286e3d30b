code: connection_auth_metadata_mismatch
title: MCP server's OAuth metadata does not match
group: credentials
httpStatus: 422
retryable: false
addedBy: RFC 0199
related: [connection_provider_unresolved, oauth_provider_unsupported]
symptoms:
  - cannot authorize an MCP server
  - OAuth issuer differs from the manifest
  - no authorization URL returned
  - connection pack has no issuer
  - MCP server moved to another authorization server
  - token endpoint changed since registration
