code: proposal_install_conflict
title: Proposal clashes with what is installed
group: agents
httpStatus: 409
retryable: false
addedBy: RFC 0249
notice:
  label: Added after RFC 0228
  text: RFC 0249 registered this code after RFC 0228, so it is not one of the 120 codes that the registry held then.
related: [version_conflict, proposal_stale]
details:
  type: object
  properties:
    reason:
      description: Whether the installed version is not lower, or the installed artifact cannot be replaced at all.
      type: string
      enum: [version-not-greater, read-only]
symptoms:
  - version-not-greater when applying a proposal
  - proposal cannot overwrite a read-only template
  - same template version already installed
  - forgot to bump the version in a proposal
  - proposal targets a built-in prompt
