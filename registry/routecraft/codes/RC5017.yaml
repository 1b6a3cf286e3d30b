code: RC5017
title: Optional peer dependency missing
group: steps
category: Adapter
retryable: false
related: [AI1012]
messages:
  - requires the optional peer dependency
