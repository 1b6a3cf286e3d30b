name: v1 host codes
title: What other codes of v1 hosts become in v2
from: v1
to: v2
source:
  title: openwop/openwop-examples
  url: https://github.com/openwop/openwop-examples

groups:
  - { id: runs, title: Runs }
  - { id: auth, title: Authentication }
  - { id: interrupts, title: Interrupts }
  - { id: webhooks, title: Webhooks }
  - { id: chains, title: Chain packs }
  - { id: nodes, title: Nodes }

rows:
  - code: workflow_not_found
    title: No workflow with that id
    group: runs
    meant: >-
      A request named a `workflowId` that the host had not loaded, and got a 404. Check the spelling, and ask for the
      workflow with `GET /v1/workflows/{workflowId}` on the same host.
    symptoms:
      - Unknown workflowId
      - 404 when creating a run
    outcomes:
      - kind: existing
        target: not_found
        shape: response
        note: OpenWOP's v2 reference host answers this way when you create a run of an unknown workflow.

  - code: run_not_found
    title: No run with that id
    group: runs
    meant: >-
      A request named a `runId` that the host did not have, and got a 404. The id may be mistyped or come from another
      host. The in-memory example host also forgets every run when it restarts.
    symptoms:
      - Unknown runId
      - run is gone after the host restarted
    outcomes:
      - kind: existing
        target: not_found
        shape: response
        note: >-
          OpenWOP's v2 reference host answers this way for an unknown run. A v2 host that remembers purging the run
          may send `run_expired`.

  - code: artifact_not_found
    title: No artifact with that id
    group: runs
    meant: >-
      `GET /v1/runs/{runId}/artifacts/{artifactId}` found nothing, and answered 404. The in-memory example host stores
      no artifacts, so it gives this answer for every id.
    symptoms:
      - No artifact on run
      - cannot download a run's artifact
    outcomes:
      - kind: existing
        target: not_found
        shape: response
        note: This is our reading. The v2 registry has no code of its own for a missing artifact.

  - code: idempotency_key_conflict
    title: Idempotency key reused with another body
    group: runs
    meant: >-
      A request repeated an `Idempotency-Key` with a different body, and got a 409. Use a new key for each distinct
      request, and the same body for each retry.
    symptoms:
      - Idempotency-Key reused with a different request body
    outcomes:
      - kind: existing
        target: idempotency_key_mismatch
        shape: response
        note: The specification retired this spelling while v1 was still current, so a v1 host may send either name.

  - code: conflict
    title: Run cannot be paused or resumed
    group: runs
    meant: >-
      An example host answered 409 to `:pause` on a run that had ended, or to `:resume` on a run that was not paused.
      `details.runStatus` gave the run's status.
    symptoms:
      - Cannot pause a completed run
      - only paused runs are resumable
    outcomes:
      - kind: existing
        target: run_terminal
        when: the run has completed, failed or been cancelled
        shape: response
        note: >-
          This row covers pausing and resuming only. If the answer came from another operation, read its message and
          that host's documentation.
      - kind: existing
        target: run_state_conflict
        when: the run is still alive
        shape: response

  - code: invalid_credential
    title: Bearer token was rejected
    group: auth
    meant: >-
      The request had a well-formed `Authorization: Bearer` header, but an example host did not accept the key or token
      in it, and answered 401. Compare the key with the host's `OPENWOP_API_KEY`.
    symptoms:
      - Bearer token rejected
      - example host refuses the API key
    outcomes:
      - kind: existing
        target: unauthenticated
        shape: response
        note: OpenWOP's v2 reference host answers this way for an API key that it does not know.

  - code: key_expired
    title: API key has expired
    group: auth
    meant: The API key in the `Authorization` header was past its expiry, and the host answered 401. Get a new key.
    symptoms:
      - API key stopped working on its expiry date
    outcomes:
      - kind: existing
        target: unauthenticated
        shape: response
        note: >-
          This is our reading. The v2 registry has no code for an expired key, although it keeps `key_revoked` for a
          revoked one.

  - code: interrupt_rejected
    title: Approval gate was rejected
    group: interrupts
    meant: >-
      Approvers rejected a gate, and an example host failed the run. One rejection is enough unless the gate's
      `rejectionPolicy` is `majority`, although the message speaks of a quorum either way.
    symptoms:
      - Approval gate rejected by quorum
    outcomes:
      - kind: existing
        target: approval_rejected
        note: This is our reading. It is the code that v2 registers for a gate that fails on a rejection.

  - code: auth_elevation_required
    title: Interrupt cannot be answered by its link
    group: interrupts
    meant: >-
      A signed token was used on an interrupt with the `openwop-interrupt-auth-required` profile, and an example host
      answered 403. Answer through `POST /v1/runs/{runId}/interrupts/{nodeId}` with a bearer credential.
    symptoms:
      - signed-token resume is disabled
      - This interrupt requires bearer authentication
    outcomes:
      - kind: existing
        target: forbidden
        shape: response
        note: This is our reading. It is v2's general code for the same status.

  - code: correlation_mismatch
    title: External event does not match the waiting run
    group: interrupts
    meant: >-
      An external event's `resumeValue` differed from the interrupt's `correlation` in one key, and an example host
      answered 422. The message gives the key and both values.
    symptoms:
      - External event correlation key expected another value
    outcomes:
      - kind: existing
        target: validation_error
        shape: response
        note: This is our reading. v2 uses this code for a `resumeValue` that fails the interrupt's schema.

  - code: unsupported_token_kind
    title: Signed token used on the wrong kind of interrupt
    group: interrupts
    meant: >-
      The SQLite and Postgres example hosts resolve only external events through `/v1/interrupts/{token}`, and answered 400 for any other
      kind of interrupt. Answer through `POST /v1/runs/{runId}/interrupts/{nodeId}`.
    symptoms:
      - Signed-token resolve is not supported for this interrupt kind
    outcomes:
      - kind: existing
        target: validation_error
        shape: response
        note: This is our reading. It is v2's general code for the same status.

  - code: run_no_longer_resumable
    title: Run was cancelled as its interrupt was answered
    group: interrupts
    meant: >-
      The run was cancelled while the Postgres example host was handling an answer to its interrupt. The answer got a
      409, and the run did not continue.
    symptoms:
      - Run was cancelled before resume could complete
    outcomes:
      - kind: existing
        target: interrupt_already_resolved
        shape: response
        note: The v2 specification gives this code to an answer for a run that is cancelled.

  - code: subscription_not_found
    title: No webhook with that id
    group: webhooks
    meant: >-
      A request to delete a webhook named a subscription that the caller's tenant did not have, and got a 404. It may
      have been deleted already.
    symptoms:
      - Unknown subscriptionId
      - cannot unregister a webhook
    outcomes:
      - kind: existing
        target: not_found
        shape: response
        note: OpenWOP's v2 reference host answers this way for an unknown webhook.

  - code: tenant_membership_required
    title: Webhook request names another tenant
    group: webhooks
    meant: >-
      A request to register or delete a webhook gave a `tenantId` that was not the caller's, and an example host
      answered 403.
    symptoms:
      - The caller is not a member of the requested tenant
    outcomes:
      - kind: existing
        target: id_tenant_mismatch
        when: you delete a webhook whose id starts with another tenant
        shape: response
        note: OpenWOP's v2 reference host answers this way.
      - kind: existing
        target: validation_error
        when: you register a webhook with `tenantId` in the body
        shape: response
        note: The v2 request has no such field, and OpenWOP's v2 reference host refuses it. Leave it out.

  - code: invalid_request
    title: Request to expand a chain is malformed
    group: chains
    meant: >-
      The body sent to `POST /v1/host/sample/workflow-chain:expand` was malformed, and the in-memory example host
      answered 422. It must be JSON with the strings `packName` and `chainId` and a `parameters` object, which may be
      empty. OAuth servers use the same name for an error of their own.
    symptoms:
      - packName string is required
      - chainId string is required
      - parameters object is required
    outcomes:
      - kind: existing
        target: validation_error
        shape: response
        note: This is our reading. It is v2's general code for a malformed request, and its status is 400.

  - code: capability_not_advertised
    title: Host does not expand chain packs
    group: chains
    meant: >-
      The in-memory example host was asked to expand a chain while it had no pack directory to read, and answered 503.
      Point `OPENWOP_PACK_REGISTRY_DIR` at a readable directory of packs.
    symptoms:
      - workflowChainPacks capability is not advertised by this host
    outcomes:
      - kind: existing
        target: not_found
        shape: response
        note: This is our reading. A v2 host answers 404 for an operation that it does not advertise.

  - code: pack_not_found
    title: No pack with that name
    group: chains
    meant: >-
      A request to expand a chain gave a `packName` that was not in the in-memory example host's pack directory, and
      got a 404. `details.registryDir` gave the directory that was searched.
    symptoms:
      - Pack not found under registry dir
    outcomes:
      - kind: existing
        target: not_found
        shape: response
        note: This is our reading. A pack version that a registry lacks during an install is `pack_version_not_found`.

  - code: chain_not_found
    title: Pack has no chain with that id
    group: chains
    meant: >-
      A request to expand a chain gave a `chainId` that the pack did not define, and got a 404. The in-memory example
      host lists the pack's chains in `details.availableChainIds`.
    symptoms:
      - Chain not found in pack
    outcomes:
      - kind: existing
        target: not_found
        shape: response
        note: This is our reading. The v2 registry has no code of its own for a missing chain.

  - code: pack_manifest_invalid
    title: Pack manifest cannot be used
    group: chains
    meant: >-
      An example host could not use a pack's `pack.json`. When it expands a chain, the causes are a file that is not
      JSON, a file with no `chains`, and a `version` other than the one requested.
    symptoms:
      - pack.json is not valid JSON
      - Pack version mismatch when expanding a chain
    outcomes:
      - kind: existing
        target: pack_validation_failed
        shape: response
        note: This is our reading. It is v2's general code for a malformed pack.

  - code: pack_signature_unverifiable
    title: Pack signature could not be checked
    group: chains
    meant: >-
      An example host could not carry out the check of a pack's signature, for instance because the public key could
      not be parsed. A check that ran and failed gave `pack_signature_invalid`.
    symptoms:
      - Failed to verify signature of a pack
    outcomes:
      - kind: existing
        target: pack_signature_invalid
        shape: response
        note: This is our reading. The v2 registry has no separate code for a check that could not run.

  - code: chain_unresolvable_typeid
    title: Chain uses an unknown node type
    group: chains
    meant: >-
      A chain being expanded had a node whose `typeId` was neither a reserved `core` type nor part of a pack that the
      host knew. Correct the id in `details.typeId`, or register the pack that provides it.
    symptoms:
      - chain expansion fails on a typeId
    outcomes:
      - kind: existing
        target: capability_not_provided
        shape: response
        note: This is our reading. v2 uses this code for a node type that the host cannot execute.

  - code: chain_compensation_policy_conflict
    title: Chain and workflow disagree on compensation
    group: chains
    meant: >-
      A chain had a `compensation` policy that differed from `settings.compensation` in the workflow it was being
      expanded into. The host does not merge the two. Make them equal, then expand the chain again.
    symptoms:
      - 409 when adding a chain to a workflow
    outcomes:
      - kind: existing
        target: validation_error
        shape: response
        note: This is our reading. The v2 registry has nothing closer than its general code for a refused input.

  - code: chain_irreversible_with_compensation
    title: Chain node is both irreversible and compensated
    group: chains
    meant: >-
      A node in a chain had both `irreversibleEffect: true` and a `compensation`. Remove one of them from the node in
      `details.nodeId`.
    symptoms:
      - irreversibleEffect together with compensation
    outcomes:
      - kind: existing
        target: pack_validation_failed
        shape: response
        note: This is our reading. It is v2's general code for a malformed pack.

  - code: unsupported_node_type
    title: Host does not implement the node type
    group: nodes
    meant: >-
      A run reached a node whose `typeId` an example host does not implement, and failed. Check the spelling first. The
      in-memory host implements only a few types, so it accepts many workflows that it cannot finish.
    symptoms:
      - host does not implement node type
      - run fails on a mistyped typeId
    outcomes:
      - kind: existing
        target: capability_not_provided
        note: This is our reading. v2 uses this code for a node type that the host cannot execute.

  - code: no_pending_decision
    title: Dispatch node has no decision to act on
    group: nodes
    meant: >-
      A `core.dispatch` node ran before the run had a `runOrchestrator.decided` event. Put a supervisor node ahead of
      it.
    symptoms:
      - core.dispatch found no upstream decision
    outcomes:
      - kind: existing
        target: node_config_invalid
        note: This is our reading. The fault is in the workflow, and the v2 registry has nothing closer.

  - code: child_failed
    title: Child run failed
    group: nodes
    meant: >-
      A run started by `core.subWorkflow` or `core.dispatch` failed, and an example host failed the parent too. The
      cause is in the child run's own error. On `core.subWorkflow`, `onChildFailure: "absorb"` lets the parent go on.
    symptoms:
      - child run terminated failed
      - parent run fails because of a sub-workflow
    outcomes:
      - kind: undecided
        note: On our reading, no registered v2 code is near. A host can use a vendor code.

  - code: video_generation_cancelled
    title: Video job was cancelled
    group: nodes
    meant: >-
      A video job ended early, because `ctx.signal` was aborted while the pack waited or because the job was cancelled
      on the host. v1 advised packs not to retry it.
    symptoms:
      - callVideoGenerator aborted
    outcomes:
      - kind: undecided
        note: >-
          RFC 0228 does not mention this code, and leaves `video_generation_failed` and `video_generation_timeout`
          open. On our reading, no registered v2 code is near.
