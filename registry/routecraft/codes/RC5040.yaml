code: RC5040
title: Resume-token signing secret not configured
group: deferral
category: Definition
retryable: false
related: [RC5052, RC5041]
messages:
  - No resume-token signing secret is configured
  - "*resume-token signing secret from * bytes; at least * are required"
symptoms:
  - ROUTECRAFT_DEFERRAL_SECRET is not set
  - defer works locally but the app will not start in production
  - signing secret too short, needs 32 bytes
  - how to generate a key for resume tokens
  - ROUTECRAFT_SUSPENSION_SECRET missing
