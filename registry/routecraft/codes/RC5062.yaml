code: RC5062
title: Remote instance unreachable
group: ops
category: Runtime
retryable: true
retryNote: "Retryable only when the connection never opened. A lost connection or a timeout sets retryable: false on that error."
related: [RC5010, RC5063, RC5064]
messages:
  - "*Could not reach a running instance at *"
  - "*on remote * the request but did not answer within *"
  - "*on remote * the connection was lost before it answered*"
  - "*on remote * failed before an answer arrived*"
symptoms:
  - other Routecraft instance is down
  - ECONNREFUSED calling a remote route
  - ENOTFOUND for the remotes url
  - remote route call times out after 30 seconds
  - connection dropped during a remote dispatch
