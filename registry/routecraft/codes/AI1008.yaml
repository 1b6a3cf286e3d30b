code: AI1008
title: Deferred agent thread replacement refused
group: agents
category: Adapter
retryable: false
related: [AI1007, AI1009]
messages:
  - The rewritten thread has tool * with no *
  - The rewritten thread no longer contains the * tool call*
  - The rewritten thread is empty*
  - "*part in the rewritten thread carries no toolCallId*"
  - The rewritten thread contains an entry*
  - The rewritten thread emits the same tool-call id more than once*
  - The rewritten thread records the same tool-result id more than once
symptoms:
  - compacting a paused agent's conversation fails
  - tool call without a matching tool result
  - orphaned tool result after trimming messages
  - duplicate or missing toolCallId
  - replaceDeferredThread or assertResumableThread throws
