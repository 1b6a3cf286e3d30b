code: pack_validation_failed
title: Pack manifest or contents are invalid
group: packs
httpStatus: 400
retryable: false
since: "1.0"
related: [pack_kind_invalid, validation_error, pack_load_failure]
messages:
  - schema for * exceeds the size bound
symptoms:
  - pack.json rejected at install
  - invalid pack manifest
  - prompt pack template fails validation
  - mcpServer URL does not match entry
  - chain node typeId is not pinned
  - pack does not match its schema
