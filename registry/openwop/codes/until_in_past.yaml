code: until_in_past
title: Capability's until value has passed
group: versioning
httpStatus: 400
retryable: false
since: "2.0"
related: [validation_error, schedule_horizon_exceeded]
symptoms:
  - discovery document fails validation
  - experimental capability expired
  - deprecated feature past its end date
  - well-known openwop was valid yesterday
  - experimentalUntil is in the past
