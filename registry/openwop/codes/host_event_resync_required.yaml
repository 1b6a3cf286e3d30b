code: host_event_resync_required
title: Host event stream cannot resume
group: events
httpStatus: 409
retryable: false
addedBy: RFC 0250
notice:
  label: Added after RFC 0228
  text: RFC 0250 registered this code after RFC 0228, so it is not one of the 120 codes that the registry held then.
related: [run_expired]
symptoms:
  - Last-Event-ID too old on /host/events
  - 409 when reconnecting with replay=required
  - missed host events while offline
  - SSE cursor expired or unknown
  - host event subscriber stuck reconnecting
