format: 1
name: OpenWOP
description: Error codes of the OpenWOP workflow protocol, version 2, and the v1 names that they replace.
pattern: "[a-z][a-z0-9]*(_[a-z0-9]+)*"
source:
  title: openwop/openwop
  url: https://github.com/openwop/openwop
  licence: CC-BY-4.0

groupLabel: Family
groups:
  - { id: auth, title: Authentication }
  - { id: access, title: Permissions and tenancy }
  - { id: credentials, title: Stored credentials and OAuth }
  - { id: requests, title: Requests and idempotency }
  - { id: versioning, title: Versions and discovery }
  - { id: runs, title: Runs }
  - { id: interrupts, title: Interrupts and approvals }
  - { id: replay, title: Replay and fork }
  - { id: events, title: Events and webhooks }
  - { id: packs, title: Packs }
  - { id: sandbox, title: Sandbox }
  - { id: host-services, title: "Storage, HTTP and MCP services" }
  - { id: budget, title: Budgets and run limits }
  - { id: models, title: Models and AI envelopes }
  - { id: agents, title: Agents }
  - { id: availability, title: Capacity and availability }

vendor:
  pattern: (?!openwop\.)[a-z][a-z0-9]*(-[a-z0-9]+)*\.[a-z][a-z0-9_]*
  prefixes: [example., openwop-app., myndhyve.]
  advice: The part before the dot names the organisation that coined it. Look it up in that host's documentation.

envelope:
  shapes:
    - name: error object
      codeField: code
      required: [message]
      optional: [details, retryable]
    - name: response
      codeField: error
      required: [message]
      optional: [details]
      http: true
  bannedDetails: [retryAfter, retryAfterMs, retryAfterSeconds]
  advisoryDetails: [reason]
  retryHeader: Retry-After

lookup:
  printsTitles: false
  commonWords:
    - artifact_not_found
    - chain_not_found
    - child_failed
    - correlation_mismatch
    - fetch_failed
    - file_not_found
    - file_too_large
    - idempotency_key_conflict
    - internal_error
    - invalid_credential
    - invalid_request
    - key_expired
    - no_pending_decision
    - not_found
    - pack_not_found
    - payload_too_large
    - rate_limited
    - run_not_found
    - service_unavailable
    - subscription_not_found
    - table_not_found
    - tenant_membership_required
    - unsupported_media_type
    - unsupported_node_type
    - validation_error
    - version_conflict
    - video_generation_cancelled
    - workflow_not_found
  hints:
    - messages: ["openwop request failed: HTTP"]
      advice: >-
        The OpenWOP SDK got a body that was no error envelope, perhaps from a proxy, so there is no code.
        The body is in `rawText` (TypeScript), `raw_text` (Python) or `RawText` (Go).
    - messages: ["WopError: ", " (trace=*)"]
      advice: >-
        The OpenWOP SDKs leave the code out of an error's text. Read `err.envelope.error` in TypeScript
        and Python, or the `Envelope` of the `*WopError` in Go.
