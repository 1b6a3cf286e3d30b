code: OS1001
title: Isolation tier unavailable
group: shell
category: Adapter
retryable: false
related: [OS1004]
messages:
  - "*isolation tier is unavailable on this host*"
  - "*isolation tier needs Linux kernel namespaces*"
  - "*isolation tier needs a Docker Engine daemon*"
symptoms:
  - shell() does not work on macOS or Windows
  - unshare operation not permitted
  - user namespaces blocked by AppArmor or seccomp
  - sandbox fails inside Docker, Kubernetes or CI
  - cannot connect to the Docker daemon
