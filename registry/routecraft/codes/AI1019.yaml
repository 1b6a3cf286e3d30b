code: AI1019
title: A surface update did not match the protocol
group: editor
category: Adapter
retryable: false
related: [AI1018]
messages:
  - surface.notify() built an update that is not a "session/update"*
symptoms:
  - surface.notify rejects my update
  - unknown sessionUpdate type
  - invalid session/update notification
  - progress or plan update never reaches the editor
