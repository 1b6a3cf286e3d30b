code: mock_provider_forbidden
title: Mock provider needs a test key
group: access
httpStatus: 403
retryable: false
since: "1.0"
related: [force_engine_version_forbidden, provider_policy_denied]
symptoms:
  - mockProvider refused in production
  - fake LLM not allowed with a live key
  - test config leaked into production
  - stubbed AI responses give 403
  - CI uses a production key with a mock model
