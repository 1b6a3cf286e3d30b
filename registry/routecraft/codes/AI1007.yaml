code: AI1007
title: Agent deferral state invalid at rehydration
group: agents
category: Adapter
retryable: false
related: [AI1008]
messages:
  - resumed deferral's stepState is not the
  - but the resumed route now dispatches
  - persisted thread does not contain the
