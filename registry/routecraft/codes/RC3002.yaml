code: RC3002
title: Context failed to start
group: routes
category: Lifecycle
retryable: false
related: [RC1002, RC1001, RC3001]
symptoms:
  - application will not boot
  - context startup failure wrapped by a launcher
  - app crashes on start with a generic error
  - routecraft does not start
