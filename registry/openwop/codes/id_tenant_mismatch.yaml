code: id_tenant_mismatch
title: Id belongs to another tenant
group: access
httpStatus: 403
retryable: false
since: "2.0"
related: [run_forbidden, not_found]
symptoms:
  - run id from a different tenant
  - wrong organisation's API key
  - tenant prefix in the id does not match
  - staging run id used with a production key
  - cross-tenant request refused
