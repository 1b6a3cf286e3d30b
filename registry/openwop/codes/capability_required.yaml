code: capability_required
title: Workflow uses a gated node type
group: runs
httpStatus: 422
retryable: false
since: "1.0"
related: [capability_not_provided, not_found, pack_peer_dependency_missing]
otherDetails:
  requiredCapability: The capability that the host would have to advertise, such as `conversationPrimitive`.
  offendingTypeId: The node type that needs the capability (v1 only).
  nodeId: The workflow node that has that type (v1 only).
messages:
  - Workflow "*" references *, but this host does not advertise *
symptoms:
  - workflow refused before the run starts
  - core.conversationGate not supported
  - core.dispatch or supervisor node rejected
  - host does not advertise conversationPrimitive
  - multi-agent workflow will not register on this host
