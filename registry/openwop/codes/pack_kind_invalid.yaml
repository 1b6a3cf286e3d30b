code: pack_kind_invalid
title: Pack mixes kinds of content
group: packs
httpStatus: 400
retryable: false
since: "1.0"
related: [pack_validation_failed]
messages:
  - "*has kind '*', not 'workflow-chain'"
  - manifest MUST be kind:"*"*
symptoms:
  - nodes and chains in the same pack
  - cannot ship prompts with a node pack
  - manifest has more than one kind
  - frontend plugin with a backend runtime
  - how to split a pack
