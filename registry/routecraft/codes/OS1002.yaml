code: OS1002
title: Command execution failed
group: shell
category: Adapter
retryable: false
related: [OS1003]
messages:
  - '"*" exited with code *. Pass failOnNonZero'
  - '"*" could not be started.'
  - is not present on this daemon
