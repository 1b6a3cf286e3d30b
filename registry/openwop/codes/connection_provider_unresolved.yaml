code: connection_provider_unresolved
title: Nothing defines the connector's provider
group: credentials
httpStatus: 400
retryable: false
since: "1.0"
related: [connection_provider_conflict, oauth_provider_unsupported, connector_action_unresolved]
symptoms:
  - connection pack not installed
  - connector refers to an unknown provider
  - packs installed in the wrong order
  - no provider definition found
  - packName#id does not resolve
