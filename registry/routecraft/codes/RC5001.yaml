code: RC5001
title: Step execution failed
group: steps
category: Adapter
retryable: true
retryNote: Every plain Error is wrapped as retryable, permanent bugs and HTTP 4xx answers included. Narrow it with retry({ retryOn }) or throw a more specific code.
wrapper: true
related: [RC5010, RC5013]
messages:
  - choice predicate threw (branch index
  - Failed to fetch messages from IMAP
  - CardDAV * failed with HTTP *
