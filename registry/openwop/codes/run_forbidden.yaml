code: run_forbidden
title: No access to this run
group: access
httpStatus: 403
retryable: false
since: "1.0"
related: [forbidden, id_tenant_mismatch, not_found]
symptoms:
  - cannot read a teammate's run
  - run belongs to another workspace
  - not allowed to cancel this run
  - bulk cancel entry refused
  - 403 on one run but not on others
