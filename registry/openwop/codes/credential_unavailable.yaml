code: credential_unavailable
title: Host cannot supply secrets to nodes
group: credentials
httpStatus: 501
retryable: false
retryNote: "A 5xx that is not temporary: the host lacks the feature, so the same run fails every time."
since: "1.0"
related: [credential_required, capability_not_provided]
otherDetails:
  requirement: The secret requirement that the host cannot serve (v1 only).
  capability: The missing family, `secrets` or `credentials` (v1 only).
messages:
  - "*is not provisioned on this host"
symptoms:
  - host has no secret store
  - secrets not supported on this server
  - 501 not implemented for a node with secrets
  - node with requiredCredentials never starts
  - pack works in production but the local host has no vault
