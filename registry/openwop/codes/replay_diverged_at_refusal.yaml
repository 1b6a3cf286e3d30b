code: replay_diverged_at_refusal
title: Model refusal differs on replay
group: replay
httpStatus: 409
retryable: false
since: "1.0"
related: [envelope_refusal, replay_source_missing]
otherDetails:
  atSequence: The position in the event log where the two runs parted (v1 only).
  nodeId: The node whose model call came out differently (v1 only).
  originalEnvelopeKind: What the source run got, `valid` or `refusal` (v1 only).
  replayEnvelopeKind: What the replay got, `valid` or `refusal` (v1 only).
symptoms:
  - model refused during replay but not originally
  - replay answered where the original was refused
  - safety filter changed since the first run
  - replay is not deterministic for an LLM node
  - replay.diverged-at-refusal event
