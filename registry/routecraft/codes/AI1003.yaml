code: AI1003
title: Agent block misconfigured
group: agents
category: Adapter
retryable: false
related: [AI1001, AI1002, AI1004]
messages:
  - '*"mode" must be "inject" or "progressive"*'
  - '*progressive-mode blocks require a non-empty "description"*'
  - 'skills: "source" must be a non-empty path*'
  - 'Agent: "blocks" must be a Record*'
  - "*value must be a BlockBody object*"
  - "*nested group must contain at least one block*"
  - "*a progressive block becomes the loader tool*"
  - "*the loader tool name * over the provider limit*"
  - '*"lifetime" must be "dispatch" or "context"*'
  - 'Agent block *: "value" must be a string*'
  - 'skills: markdown file "*": skill body is empty'
  - 'skills: markdown file "*": frontmatter "name"*'
  - "skills: options must be an object with at least { source }"
  - 'fromFile: "path" must be a non-empty string'
symptoms:
  - progressive block is missing a description
  - invalid block mode or lifetime
  - skills source is empty or undefined
  - skill name does not match its file name
  - block or skill name too long for a tool name
