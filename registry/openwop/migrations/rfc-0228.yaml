name: RFC 0228
title: What v1's host-service codes become in v2
from: v1
to: v2
source:
  title: openwop/openwop
  url: https://github.com/openwop/openwop
  licence: CC-BY-4.0
marks: { new: R, existing: E, value: V, elsewhere: "—" }

groups:
  - { id: fs, title: fs }
  - { id: kvStorage, title: kvStorage }
  - { id: tableStorage, title: tableStorage }
  - { id: sql, title: sql }
  - { id: nosql, title: nosql }
  - { id: vectorStore, title: vectorStore }
  - { id: searchIndex, title: searchIndex }
  - { id: blobStorage, title: blobStorage }
  - { id: cache, title: cache }
  - { id: secrets, title: secrets }
  - { id: queueBus, title: queueBus }
  - { id: httpClient, title: httpClient }
  - { id: mcp, title: mcp }
  - { id: all, title: any service }
  - { id: subWorkflow, title: subWorkflow }
  - { id: budget, title: budget }
  - { id: production, title: production }
  - { id: prompts, title: prompts }
  - { id: aiProviders, title: aiProviders }
  - { id: agents, title: agents }

adds:
  - code: storage_limit_exceeded
    why: >-
      Nine v1 names all meant that a call went over a storage limit. `payload_too_large` would not do: it is
      about an HTTP request body, while these limits also cap lifetimes and numbers of rows.
  - code: egress_denied
    why: >-
      One code serves both the address guard and the egress policy, with the same reasons as the
      `egress.decided` event. `webhook_url_rejected` is about a URL that a client registers, not a call that a
      pack makes.
  - code: upstream_unavailable
    why: >-
      Two hosts had each coined a name for a service that they could not reach. `mcp_error` means that a
      server did answer and is not retriable; here no answer came, so a retry may work.
  - code: budget_exhausted
    why: >-
      The `budget` family could not be specified for v2 without it, and v1 and MyndHyve already used the name.
      `token_budget_exceeded` was defined for memory distillation alone.
  - code: budget_model_denied
    why: >-
      A run's own list of allowed models is a different rule from the host's provider policy. v1 and MyndHyve
      both keep it apart from `provider_policy_denied`.
  - code: service_unavailable
    why: >-
      A host at capacity can turn away any request that it gates, while `runner_unavailable` is only about
      executing a run. v1 and MyndHyve already used the name.
  - code: run_expired
    why: >-
      The replay rules called for a 410 past retention but named no code, and the `production` family needs
      one too. No host emitted it yet.
  - code: provider_policy_denied
    why: >-
      Both production hosts emit it, and a v2 schema already gave it as the default `errorCode` of a provider
      policy although the registry lacked it.
  - code: eval_gate_unmet
    why: >-
      `forbidden` would say that the caller lacks permission, when what is missing is a passing eval. The
      status is 422 because the one host that emits the code answers with that.

rows:
  - code: file_not_found
    title: No file at that path
    group: fs
    meant: A `ctx.fs` call named a path where there is no file.
    symptoms:
      - no such file in ctx.fs
      - ENOENT inside a pack
      - reading a missing file
    outcomes:
      - kind: existing
        target: not_found
        details: { service: fs }

  - code: path_outside_sandbox
    title: Path escapes the sandbox root
    group: fs
    meant: >-
      A `ctx.fs` path led outside `sandboxRoot`. That can happen through an absolute path, `..` segments or a
      symlink.
    symptoms:
      - path traversal blocked
      - absolute path refused by ctx.fs
      - symlink points outside sandboxRoot
    outcomes:
      - kind: existing
        target: forbidden
        details: { service: fs, reason: path-outside-sandbox }
        note: >-
          Only `details.reason` sets this apart from a file permission error, and clients must not route on
          that field.

  - code: fs_permission_denied
    title: File permissions block the call
    group: fs
    meant: The permissions on a file did not allow what a `ctx.fs` call tried to do with it.
    symptoms:
      - EACCES in ctx.fs
      - cannot write a read-only file
      - no permission to open a file
    outcomes:
      - kind: existing
        target: forbidden
        details: { service: fs }

  - code: file_too_large
    title: File is over the size limit
    group: fs
    meant: >-
      A `ctx.fs` write was larger than the host's `maxFileSizeBytes`. A host could also refuse to read a file
      of that size.
    symptoms:
      - file too big to write
      - over maxFileSizeBytes
      - cannot read a large file in ctx.fs
    outcomes:
      - kind: new
        target: storage_limit_exceeded
        details: { service: fs, limit: maxFileSizeBytes }

  - code: kv_key_too_large
    title: Key is too long to store
    group: kvStorage
    meant: A key given to the key-value store was longer than the host's `maxKeyBytes`.
    symptoms:
      - kv key too long
      - over maxKeyBytes
    outcomes:
      - kind: new
        target: storage_limit_exceeded
        details: { service: kvStorage, limit: maxKeyBytes }

  - code: kv_value_too_large
    title: Value is too big to store
    group: kvStorage
    meant: A value written to the key-value store was larger than the host's `maxValueBytes`.
    symptoms:
      - kv value too big
      - kv put over maxValueBytes
      - large JSON refused by key-value store
    outcomes:
      - kind: new
        target: storage_limit_exceeded
        details: { service: kvStorage, limit: maxValueBytes }

  - code: kv_ttl_exceeds_max
    title: Key's lifetime is over the maximum
    group: kvStorage
    meant: A key-value `put` asked for a `ttlSeconds` above the host's `maxTtlSeconds`.
    symptoms:
      - kv TTL too long
      - key expiry too far ahead
      - kv put over maxTtlSeconds
    outcomes:
      - kind: new
        target: storage_limit_exceeded
        details: { service: kvStorage, limit: maxTtlSeconds }

  - code: kv_quota_exhausted
    title: Key-value quota is used up
    group: kvStorage
    meant: The key-value store had no quota left for the call.
    symptoms:
      - kv store is full
      - out of key-value storage space
    outcomes:
      - kind: new
        target: storage_limit_exceeded
        details: { service: kvStorage, limit: quota }

  - code: table_not_found
    title: No table by that name
    group: tableStorage
    meant: A `ctx.storage.table` call named a table that does not exist.
    symptoms:
      - table does not exist
      - unknown table name in ctx.storage.table
    outcomes:
      - kind: existing
        target: not_found
        details: { service: tableStorage }

  - code: table_schema_violation
    title: Row does not fit the table's schema
    group: tableStorage
    meant: An `insert` or `update` gave a column a different type from the one in the table's schema.
    symptoms:
      - wrong column type on insert
      - table update rejected for type mismatch
      - string in a number column
    outcomes:
      - kind: existing
        target: validation_error
        details: { service: tableStorage }

  - code: table_row_limit_reached
    title: Table cannot take more rows
    group: tableStorage
    meant: An `insert` went to a table that already held `maxRowsPerTable` rows.
    symptoms:
      - table is full
      - too many rows to insert
      - reached maxRowsPerTable
    outcomes:
      - kind: new
        target: storage_limit_exceeded
        details: { service: tableStorage, limit: maxRowsPerTable }

  - code: datasource_not_found
    title: No datasource with that id
    group: sql
    alsoIn: [nosql]
    meant: The `datasourceId` in a `ctx.db.sql` or `ctx.db.nosql` call matched no datasource.
    symptoms:
      - unknown datasourceId
      - database connection not configured
    outcomes:
      - kind: existing
        target: not_found
        when: the call goes through `ctx.db.sql`
        details: { service: sql }
      - kind: existing
        target: not_found
        when: the call goes through `ctx.db.nosql`
        details: { service: nosql }

  - code: datasource_access_denied
    title: Datasource is closed to this tenant
    group: sql
    alsoIn: [nosql]
    meant: The `datasourceId` in a `ctx.db.sql` or `ctx.db.nosql` call belonged to another tenant.
    symptoms:
      - cross-tenant database access
      - not allowed to query datasource
    outcomes:
      - kind: existing
        target: forbidden
        when: the call goes through `ctx.db.sql`
        details: { service: sql }
      - kind: existing
        target: forbidden
        when: the call goes through `ctx.db.nosql`
        details: { service: nosql }
      - kind: existing
        target: not_found
        when: the host chooses to hide another tenant's datasource from `ctx.db.sql`
        details: { service: sql }
        note: A host may give this answer in place of `forbidden`.
      - kind: existing
        target: not_found
        when: the host chooses to hide another tenant's datasource from `ctx.db.nosql`
        details: { service: nosql }

  - code: sql_non_parametric
    title: Query values are not parameterised
    group: sql
    meant: A `ctx.db.sql` call had values spliced into its SQL text when they belonged in `params`.
    symptoms:
      - SQL injection guard refused query
      - string concatenation in SQL
      - must use bound parameters
    outcomes:
      - kind: existing
        target: validation_error
        details: { service: sql }

  - code: sql_syntax_error
    title: SQL text does not parse
    group: sql
    meant: The statement given to `ctx.db.sql` was not valid SQL.
    symptoms:
      - malformed SQL statement
      - typo in a query
    outcomes:
      - kind: existing
        target: validation_error
        details: { service: sql }

  - code: sql_transaction_aborted
    title: Transaction was rolled back
    group: sql
    meant: One step of a `ctx.db.sql.transaction` failed, so the whole batch was rolled back.
    symptoms:
      - SQL rollback no longer throws
      - committed is false
      - transaction batch failed
    outcomes:
      - kind: value
        value: { committed: false }
        note: >-
          The call resolves, so a `catch` block no longer sees the rollback. Check `committed` on the result.

  - code: nosql_filter_rejected
    title: Filter uses an unsafe operator
    group: nosql
    meant: >-
      A `ctx.db.nosql` filter used an operator that is open to injection, such as `$where`, and no allowlist
      permitted it.
    symptoms:
      - "$where operator refused"
      - NoSQL injection guard
      - document query filter not allowed
    outcomes:
      - kind: existing
        target: validation_error
        details: { service: nosql }

  - code: vector_collection_not_found
    title: No vector collection by that name
    group: vectorStore
    meant: A `ctx.db.vector` call named a collection that the host does not have.
    symptoms:
      - unknown embeddings collection
      - vector store collection missing
    outcomes:
      - kind: existing
        target: not_found
        details: { service: vectorStore }

  - code: vector_dimension_mismatch
    title: Embedding has the wrong length
    group: vectorStore
    meant: An embedding had more or fewer dimensions than its vector collection expects.
    symptoms:
      - wrong number of dimensions
      - vector size differs after changing embedding model
    outcomes:
      - kind: existing
        target: validation_error
        details: { service: vectorStore }

  - code: search_index_not_found
    title: No search index by that name
    group: searchIndex
    meant: A `ctx.db.search` call named an index that the host does not have.
    symptoms:
      - unknown full-text index
      - search index missing
    outcomes:
      - kind: existing
        target: not_found
        details: { service: searchIndex }

  - code: search_query_syntax_error
    title: Search query does not parse
    group: searchIndex
    meant: The query given to `ctx.db.search` could not be parsed.
    symptoms:
      - malformed full-text query
      - bad search syntax
    outcomes:
      - kind: existing
        target: validation_error
        details: { service: searchIndex }

  - code: blob_bucket_not_found
    title: No bucket by that name
    group: blobStorage
    meant: A `ctx.storage.blob` call named a bucket that does not exist.
    symptoms:
      - no such bucket
      - unknown blob storage bucket
    outcomes:
      - kind: existing
        target: not_found
        details: { service: blobStorage }

  - code: blob_object_not_found
    title: No object under that key
    group: blobStorage
    meant: The bucket named in a `ctx.storage.blob` call held nothing under the given key.
    symptoms:
      - no such key in bucket
      - blob is missing
    outcomes:
      - kind: existing
        target: not_found
        details: { service: blobStorage }

  - code: blob_object_too_large
    title: Object is over the size limit
    group: blobStorage
    meant: An object written to blob storage was larger than the host's `maxObjectBytes`.
    symptoms:
      - blob upload too big
      - over maxObjectBytes
    outcomes:
      - kind: new
        target: storage_limit_exceeded
        details: { service: blobStorage, limit: maxObjectBytes }

  - code: blob_presign_expired
    title: Presigned URL has expired
    group: blobStorage
    meant: A presigned blob URL was used after its time ran out.
    symptoms:
      - signed download link stopped working
      - presigned upload URL too old
    outcomes:
      - kind: value
        note: >-
          There is no v2 code and no `ctx` result, because the request goes straight to the storage backend.
          It must still fail there, with the backend's own error.

  - code: cache_value_too_large
    title: Value is too big to cache
    group: cache
    meant: A value written to the cache was larger than the cache's `maxValueBytes`.
    symptoms:
      - cache entry too big
      - cache put over maxValueBytes
    outcomes:
      - kind: new
        target: storage_limit_exceeded
        details: { service: cache, limit: maxValueBytes }

  - code: cache_ttl_exceeds_max
    title: Cache lifetime is over the maximum
    group: cache
    meant: A cache `put` asked for a `ttlSeconds` above the cache's `maxTtlSeconds`.
    symptoms:
      - cache TTL too long
      - cache put over maxTtlSeconds
    outcomes:
      - kind: new
        target: storage_limit_exceeded
        details: { service: cache, limit: maxTtlSeconds }

  - code: secret_not_found
    title: No secret matches that reference
    group: secrets
    meant: "`ctx.secrets.resolve` found no secret for the `ref` it was given."
    symptoms:
      - secret is missing
      - unknown secret ref
      - stored API key not set up
    outcomes:
      - kind: existing
        target: credential_not_found
        details: { service: secrets }

  - code: secret_revoked
    title: Secret has been revoked
    group: secrets
    meant: >-
      A secret that used to resolve had since been revoked. A v1 host was free to report this as
      `secret_not_found`.
    symptoms:
      - stored secret withdrawn
      - secret used to resolve and now fails
    outcomes:
      - kind: existing
        target: credential_not_found
        details: { service: secrets }
        optionalDetails: { reason: revoked }
        note: >-
          A host may leave out `details.reason` to keep the secret's history private, and the error then looks
          the same as for a missing secret. Do not confuse this with `credential_revoked`, which is about the
          caller's own API key or session.

  - code: secret_expired
    title: Secret is past its expiry
    group: secrets
    meant: The secret asked of `ctx.secrets.resolve` had expired and needed rotating.
    symptoms:
      - secret needs rotating
      - stored key out of date
    outcomes:
      - kind: existing
        target: credential_not_found
        details: { service: secrets }
        optionalDetails: { reason: expired }
        note: >-
          A host may leave out `details.reason` to keep the secret's history private, and the error then looks
          the same as for a missing secret.

  - code: secret_access_denied
    title: Run may not read this secret
    group: secrets
    meant: >-
      The run had no right to the `ref` it passed to `ctx.secrets.resolve`, for example because the secret was
      in another workspace.
    symptoms:
      - secret from another workspace
      - not allowed to resolve secret
    outcomes:
      - kind: existing
        target: credential_forbidden
        details: { service: secrets }

  - code: secret_quota_exhausted
    title: Too many secret look-ups
    group: secrets
    meant: >-
      `ctx.secrets.resolve` was called more often than the host allows. Hosts cap it so that secrets cannot be
      leaked in bulk.
    symptoms:
      - secret resolution throttled
      - resolving secrets in a loop
    outcomes:
      - kind: existing
        target: rate_limited
        details: { service: secrets }

  - code: queue_topic_not_found
    title: No topic by that name
    group: queueBus
    meant: A `ctx.queueBus` call named a topic that does not exist.
    symptoms:
      - unknown queue topic
      - publishing to a missing topic
    outcomes:
      - kind: existing
        target: not_found
        details: { service: queueBus }

  - code: queue_delivery_token_expired
    title: Delivery token has lapsed
    group: queueBus
    meant: The `deliveryToken` passed to `ack`, `nack` or `deadLetter` was no longer valid.
    symptoms:
      - acknowledged a message too late
      - stale deliveryToken
      - message redelivered after slow processing
    outcomes:
      - kind: existing
        target: not_found
        details: { service: queueBus }
        note: >-
          The delivery that the token stood for is gone. Expect the message again if the backend redelivers.

  - code: queue_backend_unavailable
    title: Queue backend cannot be reached
    group: queueBus
    meant: The host could not reach the message broker behind `ctx.queueBus`.
    symptoms:
      - message broker is down
      - queue connection failed
    outcomes:
      - kind: new
        target: upstream_unavailable
        details: { service: queueBus }

  - code: ssrf_blocked
    title: Target resolves to an internal address
    group: httpClient
    meant: >-
      `ctx.http.safeFetch` refused a target that resolved to a loopback, private (RFC 1918), link-local or
      cloud metadata address.
    symptoms:
      - safeFetch to localhost refused
      - private IP address blocked
      - cannot call an internal service from a pack
    outcomes:
      - kind: new
        target: egress_denied
        details: { reason: ssrf-blocked }
        note: The reason is spelled with a hyphen, as it is on the `egress.decided` event.

  - code: fetch_failed
    title: Outbound request did not complete
    group: httpClient
    meant: >-
      `ctx.http.safeFetch` could not complete a request. The one code covered both network failures and
      malformed URLs.
    symptoms:
      - safeFetch network error
      - connection reset in safeFetch
      - invalid URL passed to safeFetch
    outcomes:
      - kind: new
        target: upstream_unavailable
        when: the request fails in transport
        details: { service: httpClient }
      - kind: existing
        target: validation_error
        when: the URL is malformed
        details: { service: httpClient }

  - code: mcp_server_not_found
    title: No MCP server with that id
    group: mcp
    meant: A `ctx.mcp` call named a `serverId` that the host had not configured.
    symptoms:
      - unknown MCP serverId
      - MCP server not configured
    outcomes:
      - kind: elsewhere
        target: not_found
        details: { service: mcp }
        note: The v2 rules for `ctx.mcp` had settled this before the RFC.

  - code: mcp_tool_not_found
    title: MCP server has no such tool
    group: mcp
    meant: A `ctx.mcp` call asked a server for a tool that it does not offer.
    symptoms:
      - unknown MCP tool name
      - callTool with a wrong tool name
    outcomes:
      - kind: elsewhere
        target: mcp_error
        when: the server replies with a JSON-RPC error
        note: RFC 0226 had already registered this code.
      - kind: value
        when: the server replies with a tool result that is flagged as an error
        value: { isError: true }
        note: "`callTool` resolves with the server's result unchanged, so check `isError` on it."

  - code: mcp_tool_invocation_failed
    title: MCP tool call failed
    group: mcp
    meant: A pack called a tool through `ctx.mcp` and the call failed.
    symptoms:
      - MCP tool returned an error
      - callTool result has isError
      - JSON-RPC error from a tool
    outcomes:
      - kind: elsewhere
        target: mcp_error
        when: the server replies with a JSON-RPC error
        note: RFC 0226 had already registered this code.
      - kind: value
        when: the server replies with a tool result that is flagged as an error
        value: { isError: true }
        note: "`callTool` resolves with the server's result unchanged, so check `isError` on it."

  - code: mcp_server_disconnected
    title: No connection to the MCP server
    group: mcp
    meant: A `ctx.mcp` call failed because the host had no connection to the server.
    symptoms:
      - MCP server is down
      - lost connection to MCP server
    outcomes:
      - kind: new
        target: upstream_unavailable
        details: { service: mcp }

  - code: host_capability_missing
    title: Host lacks a service the pack calls
    group: all
    meant: A pack called a `ctx` service or method that this host does not provide.
    symptoms:
      - ctx method missing on this host
      - pack works on one host but not another
      - host service not implemented
    outcomes:
      - kind: elsewhere
        target: capability_not_provided
        note: RFC 0226 had already made this rename.

  - code: unknown_child_workflow
    title: Child workflow is not loaded
    group: subWorkflow
    meant: >-
      A `core.subWorkflow` node named a `workflowId` that the host had not loaded, so the parent run was
      refused.
    symptoms:
      - sub-workflow does not exist
      - wrong workflowId in core.subWorkflow
    outcomes:
      - kind: existing
        target: node_config_invalid

  - code: budget_exhausted
    title: Run has spent its budget
    group: budget
    meant: >-
      A run used up one of its hard budget limits while `onExhaustion` was `fail`. The code appeared on
      `run.failed`.
    symptoms:
      - run hit its cost cap
      - out of tokens or tool calls
    outcomes:
      - kind: new
        target: budget_exhausted
        note: >-
          The name is unchanged. `details.dimension` is now required and is one of `tokens`, `costUsd`,
          `toolCalls` or `retries`.

  - code: budget_model_denied
    title: Budget policy rules out this model
    group: budget
    meant: >-
      The run's model was excluded by `modelAllow` or `modelDeny` in its budget policy. The host refused
      before calling the model.
    symptoms:
      - model not in modelAllow
      - model listed in modelDeny
    outcomes:
      - kind: new
        target: budget_model_denied
        note: The name is unchanged. A host may name the refused model in `details.model`.

  - code: service_unavailable
    title: Host is at capacity
    group: production
    meant: >-
      The host was too busy and answered 503 with a `Retry-After` header. The body could repeat the delay in
      `details.retryAfter`.
    symptoms:
      - 503 backpressure
      - details.retryAfter is missing
    outcomes:
      - kind: new
        target: service_unavailable
        shape: response
        note: >-
          The name is unchanged, but `details.retryAfter` is no longer allowed. Read the delay from the
          `Retry-After` header.

  - code: prompt_variable_unresolved
    title: Required prompt variable has no value
    group: prompts
    meant: A prompt template had a required variable that was given no value.
    symptoms:
      - missing template variable
      - prompt placeholder not filled
      - prompt render fails with 400
    outcomes:
      - kind: existing
        target: node_config_invalid
        when: a node is composing its prompt
      - kind: existing
        target: validation_error
        when: the request is to `/prompts:render`
        shape: response

  - code: prompt_ref_ambiguous
    title: Prompt reference matches several packs
    group: prompts
    meant: A prompt reference had no `libraryId` and matched templates in more than one pack.
    symptoms:
      - same template id in two packs
      - libraryId needed for a prompt
    outcomes:
      - kind: existing
        target: validation_error
        details: { field: libraryId }
        shape: response
        note: Add `libraryId` to the reference to say which pack you mean.

  - code: prompt_template_invalid
    title: Prompt pack holds an invalid template
    group: prompts
    meant: >-
      A prompt pack failed a check at install, for example because a template broke its schema or used a
      variable it did not declare.
    symptoms:
      - prompt pack will not install
      - undeclared variable in a template
      - template fails its schema
    outcomes:
      - kind: existing
        target: pack_validation_failed
        shape: response

  - code: prompt_pack_dependency_unresolvable
    title: Prompt pack dependency cannot be resolved
    group: prompts
    meant: An entry in a prompt pack's `dependencies` could not be resolved at install.
    symptoms:
      - prompt pack dependency missing
      - version ranges clash between prompt packs
    outcomes:
      - kind: existing
        target: pack_version_not_found
        when: no version of the dependency is found
        shape: response
      - kind: existing
        target: pack_dependency_conflict
        when: versions exist but none satisfies every range
        shape: response

  - code: agent_binding_unresolvable
    title: Node names an unknown agent
    group: prompts
    neverThrown: true
    meant: >-
      A node's `agentId` matched no known agent while its prompt was being resolved. The host logged a warning
      and carried on.
    symptoms:
      - unknown agentId warning in the run log
      - agent's prompt not applied to a node
    outcomes:
      - kind: value
        note: >-
          It was not one in v1 either. It is still a `log.appended` warning, with the name in `fields.code`.

  - code: unsupported_modality
    title: Host does not accept this input type
    group: aiProviders
    meant: >-
      The input to `ctx.callAI` had a part whose type was not among the host's advertised input modalities.
    symptoms:
      - image or audio input refused
      - multimodal message on a text-only host
    outcomes:
      - kind: existing
        target: capability_not_provided
        note: >-
          `details.requiredCapability` names the facet that the host lacks. The RFC does not give its exact
          value for this case.

  - code: speech_synthesis_unsupported
    title: Host does not offer speech synthesis
    group: aiProviders
    meant: A pack called `ctx.callSpeechSynthesizer` on a host that has no speech synthesis.
    symptoms:
      - text to speech not available
      - TTS missing on this host
    outcomes:
      - kind: existing
        target: capability_not_provided
        details: { requiredCapability: aiProviders.speechSynthesis }

  - code: transcription_unsupported
    title: Host does not offer transcription
    group: aiProviders
    meant: A pack called `ctx.callTranscriber` on a host that has no `realtimeVoice` transcription.
    symptoms:
      - speech to text not available
      - cannot transcribe audio on this host
    outcomes:
      - kind: existing
        target: capability_not_provided
        note: >-
          `details.requiredCapability` names the facet that the host lacks. The RFC does not give its exact
          value for this case.

  - code: provider_not_supported
    title: Host does not offer this provider
    group: aiProviders
    meant: An AI call named a provider that is not on the host's list.
    symptoms:
      - unknown AI provider
      - LLM vendor not available on this host
    outcomes:
      - kind: existing
        target: capability_not_provided
        note: >-
          `details.requiredCapability` names the facet that the host lacks. The RFC does not give its exact
          value for this case.

  - code: model_not_supported
    title: Model is not available from this provider
    group: aiProviders
    meant: An AI call gave a model id that the host does not permit for that provider.
    symptoms:
      - unknown model id
      - wrong model for the provider
    outcomes:
      - kind: existing
        target: capability_not_provided
        note: >-
          `details.requiredCapability` names the facet that the host lacks. The RFC does not give its exact
          value for this case.

  - code: speech_synthesis_failed
    title: Speech could not be synthesised
    group: aiProviders
    meant: >-
      Speech synthesis failed at the provider, or `stream: true` was asked of a host that cannot stream. The
      second case carried the reason `streaming_unsupported`.
    symptoms:
      - text to speech failed
      - streaming TTS not supported
    outcomes:
      - kind: existing
        target: capability_not_provided
        when: the host cannot stream speech (the v1 reason `streaming_unsupported`)
        details: { requiredCapability: aiProviders.realtimeVoice.synthesis }
      - kind: undecided
        when: the provider answers with a failure
        leaning: provider_error

  - code: provider_unavailable
    title: AI provider is not available
    group: aiProviders
    meant: The host could not reach the AI provider, or the provider turned the call down.
    symptoms:
      - LLM provider outage
      - model API is down
    outcomes:
      - kind: new
        target: upstream_unavailable
        details: { service: aiProviders }

  - code: provider_quota_exhausted
    title: AI provider quota has run out
    group: aiProviders
    meant: An AI call ran into the quota on the caller's own provider key, or into a rate limit of the host.
    symptoms:
      - BYOK key out of quota
      - model calls throttled
    outcomes:
      - kind: existing
        target: rate_limited
        details: { service: aiProviders }

  - code: response_schema_invalid
    title: Response schema is malformed
    group: aiProviders
    meant: >-
      The `responseSchema` passed to `ctx.callAI` was itself malformed. The fault lay in the request, not in
      the model's answer.
    symptoms:
      - bad JSON Schema for structured output
      - callAI rejects responseSchema
    outcomes:
      - kind: existing
        target: validation_error
        details: { service: aiProviders }

  - code: provider_policy_denied
    title: Host policy blocks this provider or model
    group: aiProviders
    meant: >-
      The host's provider policy did not allow the provider or model that a call asked for. This was the
      default value of a policy's `errorCode`.
    symptoms:
      - provider disabled by the host
      - model blocked by provider policy
    outcomes:
      - kind: new
        target: provider_policy_denied
        note: >-
          The name is unchanged. `details.provider` is required and `details.reason` is optional. A policy
          that sets any other `errorCode` must use a vendor code.

  - code: unsupported_model_class
    title: Host lacks the agent's model class
    group: agents
    meant: >-
      An agent manifest asked for a `modelClass` outside the host's `modelClasses`, so the install was
      refused.
    symptoms:
      - agent pack will not install
      - modelClass not offered by the host
    outcomes:
      - kind: existing
        target: pack_runtime_requirement_unmet
        shape: response

  - code: no_active_deployment
    title: Channel has no active agent version
    group: agents
    meant: An `agentId@channel` binding pointed at a channel on which no version of the agent was active.
    symptoms:
      - agent not deployed to channel
      - no version promoted yet
    outcomes:
      - kind: existing
        target: validation_error
        when: a static binding is checked at run creation
        shape: response
      - kind: existing
        target: not_found
        when: a dynamic binding is resolved during the run
        details: { service: agents }
        note: The run fails. Promote a version to the channel before you run it again.

  - code: eval_gate_unmet
    title: Promotion needs a passing eval
    group: agents
    meant: >-
      An agent version could not be promoted because the eval run it required had not finished and passed.
    symptoms:
      - cannot promote agent
      - eval failed or still running
    outcomes:
      - kind: new
        target: eval_gate_unmet
        shape: response
        note: >-
          The name is unchanged, but the documented status moves from 403 to 422. A host may name the eval run
          in `details.evalRunId`.

  - code: content_too_long
    title: Request overflows the context window
    group: aiProviders
    meant: An AI request was too long for the model's context window.
    symptoms:
      - prompt too long
      - context length exceeded
      - too many input tokens
    outcomes:
      - kind: undecided
        leaning: provider_error
        note: >-
          Both production hosts emitted this code when the RFC was written. Even so, the default recorded in
          the ruling on the RFC's third question gives it no code of its own.

  - code: envelope_validation_failed
    title: Model output has the wrong shape
    group: aiProviders
    meant: "`ctx.aiEnvelope.generate` used up its retries and the model's output still had the wrong shape."
    symptoms:
      - AI envelope invalid after retries
      - model keeps returning malformed output
    outcomes:
      - kind: undecided
        leaning: provider_error
        note: >-
          v1 lists this code under `aiEnvelope`, while the RFC counts it with `aiProviders`. On v2, the
          openwop-app host reports it as `envelope_invalid`.

  - code: image_generation_failed
    title: Image could not be generated
    group: aiProviders
    meant: A call to `ctx.callImageGenerator` ended in a failure from the provider.
    symptoms:
      - image provider returned an error
      - text to image failed
    outcomes:
      - kind: undecided
        leaning: provider_error

  - code: image_safety_filtered_all
    title: Safety filter removed every image
    group: aiProviders
    meant: The provider's safety filter removed all of the images that a call asked for.
    symptoms:
      - all images blocked by moderation
      - image prompt flagged as unsafe
    outcomes:
      - kind: undecided
        leaning: provider_error

  - code: video_generation_failed
    title: Video could not be generated
    group: aiProviders
    meant: A call to `ctx.callVideoGenerator` ended in a failure from the provider.
    symptoms:
      - video provider returned an error
      - text to video failed
    outcomes:
      - kind: undecided
        leaning: provider_error

  - code: video_generation_timeout
    title: Video job took too long
    group: aiProviders
    meant: >-
      A video job ran longer than the host would wait, typically five minutes. v1 advised treating this as
      retryable.
    symptoms:
      - video render timed out
      - callVideoGenerator gives up after five minutes
    outcomes:
      - kind: undecided
        leaning: provider_error

  - code: video_safety_filtered
    title: Safety filter caught the video
    group: aiProviders
    neverThrown: true
    meant: >-
      The provider's safety filter caught a generated video. Even in v1 this came back in the result and was
      never thrown.
    symptoms:
      - video blocked by moderation
      - safetyFiltered is true
    outcomes:
      - kind: value
        value: { video: { safetyFiltered: true } }
        note: The call resolves as it did in v1. Check `video.safetyFiltered` on the result.

  - code: run-expiry-410
    title: Run is past its retention period
    group: production
    unnamed: true
    meant: >-
      A request read a run or event log that was past retention. v1 allowed a 410 or a 404 and named no code
      for it.
    symptoms:
      - 410 Gone for an old run
      - event log purged
    outcomes:
      - kind: new
        target: run_expired
        when: the host knows that the run existed and has expired
        shape: response
        note: A host may name the run in `details.runId`.
      - kind: existing
        target: not_found
        when: the host cannot tell an expired run from an unknown one
        shape: response

  - code: egress-policy-denial
    title: Egress policy denied the request
    group: httpClient
    unnamed: true
    meant: >-
      The host's `egressPolicy` denied an outbound request. v1 recorded an `egress.decided` event but named no
      code for the refusal.
    symptoms:
      - outbound call denied by policy
      - egress.decided says denied
    outcomes:
      - kind: new
        target: egress_denied
        note: >-
          `details.reason` is required and takes its value from the reasons of the `egress.decided` event.

  - code: example.mcp_unreachable
    title: MCP server could not be reached
    group: mcp
    vendor: true
    meant: >-
      The v2 reference host used this vendor code when it could not reach an MCP server, since no registered
      code fitted then.
    symptoms:
      - reference host cannot connect to MCP server
      - MCP peer unreachable
    outcomes:
      - kind: new
        target: upstream_unavailable
        details: { service: mcp }
        note: The reference host had made this rename by 2026-10-02.

  - code: example.http_fetch_failed
    title: Outbound HTTP request failed
    group: httpClient
    vendor: true
    meant: >-
      The v2 reference host used this vendor code when an outbound HTTP request failed, since no registered
      code fitted then.
    symptoms:
      - reference host HTTP request failed
      - outbound fetch error on the reference host
    outcomes:
      - kind: new
        target: upstream_unavailable
        details: { service: httpClient }
        note: >-
          The reference host had made this rename by 2026-10-02. It now reports a target that it refuses as
          `egress_denied`.

claims:
  - says: v1 named about seventy codes
    claimed: 70
    approximate: true
  - says: 27 belong to the storage families
    claimed: 27
    count:
      groups: [fs, kvStorage, tableStorage, sql, nosql, vectorStore, searchIndex, blobStorage, cache]
  - says: Five start with `secret_`
    claimed: 5
    count: { groups: [secrets] }
  - says: Three start with `queue_`
    claimed: 3
    count: { groups: [queueBus] }
  - says: Nine codes are registered
    claimed: 9
    count: { of: adds }
  - says: Nine fold into `storage_limit_exceeded`
    claimed: 9
    count: { target: storage_limit_exceeded }
  - says: About fifty move to codes that v2 already had
    claimed: 50
    approximate: true
    count: { kind: existing }
    note: >-
      Adding the four that were settled elsewhere makes 43. An earlier draft had about fifty codes in all,
      which may be where the figure comes from.
  - says: Every code is decided
    claimed: 71
    count: { without: undecided }
    note: >-
      Six `aiProviders` codes and one case of `speech_synthesis_failed` are left open. The RFC's summary
      concedes as much a few sentences later.

inconsistencies:
  - about: A v1 code is left out
    text: >-
      v1 lists `video_generation_cancelled` among the `aiProviders` failures, for a video job that was aborted
      or cancelled. The RFC never mentions it, so it has no row here.
  - about: The proposed provider code is not registered
    text: >-
      The RFC leans towards `provider_error` for a provider that answers with a failure. That name is not in
      the registry at release 2.46.28, nor among the changes listed for 2.46.37, so these cases still have no
      v2 code.
    rows:
      - speech_synthesis_failed
      - content_too_long
      - envelope_validation_failed
      - image_generation_failed
      - image_safety_filtered_all
      - video_generation_failed
      - video_generation_timeout
  - about: Branching on the reason
    text: >-
      §A forbids clients to route on `details.reason`, yet the Compatibility section has packs read it to tell
      missing, revoked and expired secrets apart. A host may also omit it, and then the three look the same.
    rows: [secret_not_found, secret_revoked, secret_expired]
  - about: Where the code sits
    text: >-
      §A tells clients to route on `error`. That field holds the code only in an HTTP response; on
      `node.failed` and `run.failed` it is an object, and the code is at `error.code`.
  - about: Two spellings of the policy reasons
    text: >-
      §C gives the reasons for `provider_policy_denied` as `provider-disabled` and `model-not-allowed`. A
      later revision of `host-services.md` has `provider_disabled`, `model_not_allowed`, `byok_required` and
      `byok_required_but_unresolved`.
    rows: [provider_policy_denied]
  - about: Two names for the cost dimension
    text: >-
      The error `budget_exhausted` calls the dimension `costUsd`. The `budget.exhausted` event for the same
      overrun calls it `cost`.
    rows: [budget_exhausted]
  - about: Retry advice changes
    text: >-
      `provider_unavailable` also covered a provider that turned a call down, yet all of it becomes the
      retriable `upstream_unavailable`. In the other direction, v1 advised retrying
      `video_generation_timeout`, and the code proposed for it would not be retriable.
    rows: [provider_unavailable, video_generation_timeout]
  - about: The count of faulty descriptions
    text: >-
      §G says that eight descriptions required an unregistered code. The table behind that figure has eight
      rows, but they cover seven distinct codes and more than eight descriptions.
    rows:
      - prompt_variable_unresolved
      - prompt_ref_ambiguous
      - unsupported_modality
      - provider_policy_denied
      - unsupported_model_class
      - no_active_deployment
      - eval_gate_unmet
  - about: The release that added the codes
    text: The nine new codes are marked as present since 2.45, but they shipped in release 2.44.6.

questions:
  - id: q1
    question: Should a path that escapes the sandbox keep a code of its own?
    ruling: >-
      No. It is `forbidden` with `details.reason` set to `path-outside-sandbox`. The v1 conformance test
      accepted three spellings, which suggests that nobody relied on one.
    rows: [path_outside_sandbox]
  - id: q2
    question: Is `not_found` still right for an expired delivery token if the backend never redelivers?
    ruling: Yes. The delivery is gone either way, so no conflict code is added.
    rows: [queue_delivery_token_expired]
  - id: q3
    question: >-
      When a provider answers with a failure, should there be one code or one for each kind of failure?
    ruling: >-
      This RFC registers neither. The choice passes to the v2 specification of `aiProviders`, with a default:
      a single `provider_error` (502, not retriable) and no separate code for `content_too_long`.
    rows:
      - speech_synthesis_failed
      - content_too_long
      - envelope_validation_failed
      - image_generation_failed
      - image_safety_filtered_all
      - video_generation_failed
      - video_generation_timeout
  - id: q4
    question: Does a `sql.transaction` that was rolled back resolve or reject?
    ruling: "It resolves with `committed: false`, and `storage.md` now says so."
    rows: [sql_transaction_aborted]
  - id: q5
    question: "Should `run_expired` replace all three answers for a purged run: 410, 422 and 404?"
    ruling: >-
      No, only the 410. A fork past retention may still get a 422, and a purged run that looks like an unknown
      one still gets 404 `not_found`.
    rows: [run-expiry-410]
  - id: q6
    question: Should `no_active_deployment` be registered as a code of its own?
    ruling: >-
      No. It is `validation_error` at run creation, and `not_found` with `details.service` set to `agents`
      during a run. The v2 specification of `agents` may reopen this if there is evidence for it.
    rows: [no_active_deployment]
  - id: q7
    question: Would 405 be a better answer to a write when `prompts.mutableLibrary` is false?
    ruling: No. Those operations answer 404 `not_found`, because no code is registered at 405.
