code: force_engine_version_forbidden
title: Forcing an engine version is test-only
group: access
httpStatus: 403
retryable: false
since: "1.0"
related: [mock_provider_forbidden]
symptoms:
  - OpenWOP-Force-Engine-Version header rejected
  - cannot pin the engine version in production
  - conformance suite run with a live key
  - X-Force-Engine-Version 403
  - run on an older engine
