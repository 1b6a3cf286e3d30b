code: unknown_schema_version
title: Envelope schema version is not accepted
group: models
httpStatus: 422
retryable: false
since: "1.0"
notice:
  label: Removed later
  text: RFC 0255 took this code out of the registry in corpus 2.46.37, along with the AI envelope. It was still registered when RFC 0228 became Active.
related: [unknown_envelope_kind, protocol_version_unsupported]
symptoms:
  - envelope schemaVersion newer than the host supports
  - schemaVersions mismatch for an envelope kind
  - strict envelopeStrictness rejects an older version
  - AI envelope without schemaVersion is refused
