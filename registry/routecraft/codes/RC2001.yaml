code: RC2001
title: Invalid operation type
group: routes
category: DSL
retryable: false
related: [RC2002]
messages:
  - .from() with multiple sources requires .input(
  - Route metadata staged but
  - Route .from() requires at least one source
