code: RC2001
title: Invalid operation type
group: routes
category: DSL
retryable: false
related: [RC2002]
messages:
  - Route metadata staged but * .from()*
  - "*.from() with multiple sources requires .input(*)*"
  - Wrapper(s) staged via .error()*
  - "Route metadata already declared: *"
  - Route .from() requires at least one source
  - Route .tag() value must be a non-empty string
  - choice() may have at most one otherwise() branch*
  - "*event names are a fixed set and identity lives in the payload"
symptoms:
  - id() called after from()
  - builder methods in the wrong order
  - multiple sources need an input schema
  - error() or retry() at the end of the chain
  - wildcard event subscription not supported
  - two otherwise branches in a choice
