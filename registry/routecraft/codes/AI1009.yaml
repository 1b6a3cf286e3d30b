code: AI1009
title: Model context window exceeded
group: agents
category: Adapter
retryable: false
related: [AI1008]
messages:
  - "*the prompt exceeds its context window"
symptoms:
  - prompt is too long
  - context_length_exceeded from OpenAI
  - maximum context length, too many tokens
  - conversation too big for the model
  - large document or tool result overflows the LLM
  - conversation or history grew longer than the model can take
