code: RC5032
title: Unsupported step outcome
group: steps
category: Runtime
retryable: false
related: [RC5051]
messages:
  - Step * returned a * outcome without
