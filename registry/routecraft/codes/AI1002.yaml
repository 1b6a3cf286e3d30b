code: AI1002
title: Agent block / tool name collision with the reserved _block_ prefix
group: agents
category: Adapter
retryable: false
related: [AI1003]
messages:
  - "*names starting with * are reserved for synthetic block tools"
  - "*two blocks resolve to the same name*"
  - "skills(*): duplicate skill name*"
  - "*blocks form a cycle (a group contains itself)"
  - "Agent block: block name must be a non-empty string"
  - Agent block name collision
symptoms:
  - tool name starts with reserved _block_ prefix
  - two skills have the same name
  - duplicate agent block name
  - nested block groups clash after flattening
  - empty block key
