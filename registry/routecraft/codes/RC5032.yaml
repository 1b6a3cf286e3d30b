code: RC5032
title: Unsupported step outcome
group: steps
category: Runtime
retryable: false
related: [RC5051]
messages:
  - Step * returned a * outcome without a *
  - "*outcome, but suspend/resume is not implemented yet"
symptoms:
  - custom step returns an invalid result
  - hand-written defer outcome
  - registerDsl step fails when it runs
  - StepOutcome kind not supported
  - suspend from a custom step
