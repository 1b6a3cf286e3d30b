code: RC5034
title: Actor not permitted
group: auth
category: Adapter
retryable: false
related: [RC5035, RC5036, RC5037]
messages:
  - "*is not permitted to act on the subject's behalf*"
  - "*this route requires a delegated actor*"
  - Direct calls are not admitted by the actor spec
symptoms:
  - agent cannot call a route on behalf of the user
  - works for the user but not for their agent
  - delegated call rejected by the route
  - route only accepts agents, direct call refused
  - token with an act claim is denied
