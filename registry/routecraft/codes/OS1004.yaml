code: OS1004
title: Isolation cannot satisfy the request
group: shell
category: Adapter
retryable: false
related: [OS1001]
messages:
  - "*tier cannot deny network egress*"
  - "*tier, which has no container to apply*"
  - "*tier cannot map identity*"
symptoms:
  - isolation none is refused
  - "turning off the sandbox needs network: true"
  - image or mounts set without docker isolation
  - mapRootUser not supported
  - run a shell command without a sandbox
