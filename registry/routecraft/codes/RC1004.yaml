code: RC1004
title: Context already stopped
group: routes
category: Definition
retryable: false
related: [RC3001]
messages:
  - "*has been stopped and cannot be started again"
  - "*context was stopped before it finished starting"
symptoms:
  - cannot restart the context
  - start() after stop() throws
  - second test fails with a shared context
  - whenStarted rejects during shutdown
  - reuse a context after shutdown
