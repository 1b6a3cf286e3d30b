code: RC5034
title: Actor not permitted
group: auth
category: Adapter
retryable: false
related: [RC5035, RC5036, RC5037]
messages:
  - permitted to act on the subject's behalf
  - this route requires a delegated actor
