code: AI1017
title: Session override not offered by the agent
group: agents
category: Adapter
retryable: false
messages:
  - Agent * does not offer * as
