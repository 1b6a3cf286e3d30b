code: AI1003
title: Agent block misconfigured
group: agents
category: Adapter
retryable: false
related: [AI1001, AI1002, AI1004]
messages:
  - '"mode" must be "inject" or "progressive"'
  - progressive-mode blocks require a non-empty "description"
  - 'skills: "source" must be a non-empty path'
