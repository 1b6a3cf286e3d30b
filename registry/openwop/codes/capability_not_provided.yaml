code: capability_not_provided
title: Host lacks something the run needs
group: runs
httpStatus: 422
retryable: false
since: "1.0"
related: [capability_required, not_found, provider_policy_denied, sandbox_capability_denied]
otherDetails:
  requiredCapability: The facet that the host lacks, such as `aiProviders.speechSynthesis`.
  capability: The id of the runtime capability that the host lacks (v1 only).
messages:
  - '*requires capability "*" which the host does not advertise'
  - "*model capabilities not satisfied: missing *"
symptoms:
  - model or provider not supported by this host
  - text to speech or transcription unavailable
  - image or audio input not accepted by callAI
  - host cannot execute this node type
  - model lacks structured output or function calling
  - ctx method missing on this host
