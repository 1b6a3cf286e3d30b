code: RC5048
title: Deferral continuation changed
group: deferral
category: Runtime
retryable: false
related: [RC5047, RC5049]
messages:
  - Route * changed after position *
  - "*no longer has a .defer() at position*"
  - "*no longer has a .suspend() at position*"
  - "*stored payload no longer authorizes what would run"
symptoms:
  - pending approvals break after a deploy
  - cannot resume after editing the route
  - continuation hash mismatch
  - formatter or minifier invalidated waiting deferrals
  - changed the defer schema while an approval was pending
