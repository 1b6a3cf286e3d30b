code: RC5040
title: Resume-token signing secret not configured
group: deferral
category: Definition
retryable: false
related: [RC5052, RC5041]
messages:
  - No resume-token signing secret is configured
  - resume-token signing secret from * bytes;
