code: AI1007
title: Agent deferral state invalid at rehydration
group: agents
category: Adapter
retryable: false
related: [AI1008, RC5048]
messages:
  - "*but the resumed route now dispatches *"
  - "*persisted thread does not contain the * tool call*"
  - "*resumed deferral's stepState is not the *"
  - "*resumed suspension's stepState is not the *"
  - "*but its call * is not in the thread about to be persisted*"
symptoms:
  - agent fails to continue after approval
  - saved agent state is corrupt on resume
  - stepState invalid
  - paused run belongs to a different agent
  - tool call missing from the stored thread on resume
