code: OS1001
title: Isolation tier unavailable
group: shell
category: Adapter
retryable: false
related: [OS1004]
messages:
  - isolation tier is unavailable on this host
  - isolation tier needs Linux kernel namespaces
  - isolation tier needs a Docker Engine daemon
