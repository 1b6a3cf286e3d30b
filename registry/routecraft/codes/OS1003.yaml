code: OS1003
title: Command timed out
group: shell
category: Adapter
retryable: true
related: [RC5011, OS1002]
messages:
  - "*exceeded its *ms timeout and was killed"
symptoms:
  - shell command hangs and gets killed
  - subprocess takes too long
  - npm install never finishes in the sandbox
  - child process timeout SIGTERM
  - long script is cut off
