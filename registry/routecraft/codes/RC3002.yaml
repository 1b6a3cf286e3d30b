code: RC3002
title: Context failed to start
group: routes
category: Lifecycle
retryable: false
related: [RC1002, RC1001, RC3001]
