code: RC5001
title: Step execution failed
group: steps
category: Adapter
retryable: true
retryNote: Every plain Error is wrapped as retryable, permanent bugs and HTTP 4xx answers included. Narrow it with retry({ retryOn }) or throw a more specific code.
wrapper: true
related: [RC5010, RC5013]
messages:
  - Filter predicate threw
  - choice predicate threw (branch index *)
  - "file adapter: file not found"
  - "file adapter: permission denied*"
  - "file adapter: failed to *"
  - "file adapter: directory not found*"
  - LLM provider * not found*llmPlugin(*)
  - "LLM provider not found: no providers *"
  - LLM model id must be "providerId:modelName"*
  - "json adapter: failed to *"
  - Error tapping exchange*
  - Step-scope .error() handler for * threw
  - Failed to fetch messages from IMAP*
  - CardDAV * failed with HTTP *
  - Step-scope .error() handler ran without a route binding*
  - "*requires the exchange body to be a VCard*"
  - circuitBreaker fallback called forward() but *
  - "Cannot resume: this exchange has no context binding*"
  - "dispatch() reached #select with unhandled strategy*"
  - mailauth verification failed*
  - "Embedding adapter: model id*"
  - Embedding provider * not found*embeddingPlugin(*)
  - "Embedding provider not found: no providers *"
  - "MCP client: serverId *"
  - "MCP client: tool name required"
  - "agentBrowser adapter: required option*"
  - "*adapter: body must be a string, an object with *"
  - "xml adapter: failed to build XML*"
  - "csv adapter: failed to format CSV*"
  - "csv adapter: send role requires *"
  - "xml adapter: the send role requires the exchange body to *"
symptoms:
  - exception thrown in a transform or process step
  - TypeError cannot read properties of undefined in a route
  - http() destination fetch failed
  - http() call returned 500 or another error status
  - my step callback crashed
  - tap or filter function threw
  - undefined is not an object, or not a function, inside a step
