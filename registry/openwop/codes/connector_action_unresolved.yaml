code: connector_action_unresolved
title: Connector points to an undeclared node
group: packs
httpStatus: 400
retryable: false
since: "1.0"
related: [connection_provider_unresolved, pack_validation_failed]
otherDetails:
  typeId: The action or trigger reference that matches no node (v1 only).
symptoms:
  - connector action typeId not found
  - connector trigger is not in nodes
  - renamed a node and the connector broke
  - connector pack will not register
  - action refers to a node in another pack
