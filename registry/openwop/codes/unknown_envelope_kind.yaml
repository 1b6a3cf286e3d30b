code: unknown_envelope_kind
title: Host does not know this envelope type
group: models
httpStatus: 422
retryable: false
since: "1.0"
notice:
  label: Removed later
  text: RFC 0255 took this code out of the registry in corpus 2.46.37, along with the AI envelope. It was still registered when RFC 0228 became Active.
related: [unknown_schema_version, envelope_invalid]
symptoms:
  - envelope type is not in supportedEnvelopes
  - model invented an envelope type
  - wrong envelopeType in aiEnvelope.generate
  - custom envelope kind not recognised on another host
