code: approval_rejected
title: An approval gate said no
group: interrupts
httpStatus: 422
retryable: false
since: "2.43"
addedBy: RFC 0223
related: [connector_auth_declined, eval_gate_unmet]
symptoms:
  - run failed after the reviewer rejected it
  - approval timed out and the run failed
  - approver vetoed or denied
  - continue the workflow after a rejection
  - onTimeout approve does not approve
  - human review declined
  - reviewer or manager turned the request down
