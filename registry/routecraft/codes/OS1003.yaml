code: OS1003
title: Command timed out
group: shell
category: Adapter
retryable: true
related: [RC5011, OS1002]
messages:
  - exceeded its *ms timeout and was killed
