# yaml-language-server: $schema=../../schemas/clauses.schema.json
# Contract wording. Every clause is a draft for counsel, not legal advice, and is marked as such
# wherever it is shown. "Customer Content" means prompts, outputs, attachments and anything derived
# from them; align it with the definitions of the contract in hand.
clauses:
  # Named by findings. Each states the required practice, whatever the vendor answered.
  - id: isolation_guarantee_term
    title: Isolation during inference
    text: >-
      The Vendor shall ensure that Customer Content is not disclosed to, readable by or used in
      producing output for any other customer at any stage of processing. This includes model
      inference, accelerator memory, key-value (KV) caches, prompt caches, batches and session
      memory, whether operated by the Vendor or a subcontractor. The Vendor shall apply to inference
      a written standard of separation no lower than that which it applies to stored data. A failure
      of this clause is a breach of the Vendor's duty of confidentiality.

  - id: assessed_deployments
    title: Assessed deployments only
    text: >-
      The Vendor shall process Customer Content only on models, regions and sales channels for which
      its answers to the Customer's isolation questionnaire are true, and shall block all others for
      the Customer's account until the Customer approves them in writing.

  - id: session_isolation
    title: Session memory
    text: >-
      The Vendor shall store and retrieve conversation history and other session memory only under
      the identity of the authenticated customer, shall use no default or shared session identifier,
      and shall test before each release that one customer cannot read another's session memory.

  - id: prompt_cache_isolation
    title: Prompt cache separation
    text: >-
      The Vendor shall ensure that no cache entry derived from Customer Content, whether text,
      tokens or tensors, can be used or detected by another customer's request. The Vendor shall
      enforce this on its own servers for every endpoint, without action by the Customer, using
      collision-resistant keys that cover the customer, model, adapter and whole input. Where it
      cannot, it shall disable caching for the Customer.

  - id: prompt_cache_lifetime
    title: Prompt cache lifetime
    text: >-
      The Vendor shall delete cached state derived from Customer Content from every cache tier no
      later than 24 hours after its last use.

  - id: answer_cache_isolation
    title: Cached answers
    text: >-
      The Vendor shall not return to another customer any output produced for the Customer, however
      generic it appears. Any cache of outputs shall be partitioned by customer before a lookup or
      similarity search takes place.

  - id: kv_request_limits
    title: Requests that exceed a limit
    text: >-
      The Vendor shall ensure that each inference worker can hold the longest request that the
      service accepts, and that a request which is rejected or does not fit is stopped before any
      output is generated. It shall test both, at and beyond each limit, before a model or
      configuration first processes Customer Content.

  - id: kv_page_isolation
    title: Reuse of inference memory
    text: >-
      Before memory that held KV data derived from Customer Content is read for another customer's
      request, the Vendor shall either erase it, or verify on each read that it was written for that
      request and stop the request if it was not. The Vendor shall keep this control enabled in
      production for every model that serves the Customer, or serve the Customer from engines that
      serve no one else.{{#if answers.kv_page_reuse}} This applies despite the Vendor's earlier
      declaration: "{{answers.kv_page_reuse}}".{{/if}}

  - id: kv_transfer_and_offload
    title: Transfer and offloading of KV data
    text: >-
      The Vendor shall not reassign inference memory while a transfer into it may still be in
      progress. KV data derived from Customer Content that is held outside accelerator memory shall
      be keyed by customer, shall expire after a fixed period, and shall be authenticated and
      encrypted on any network.

  - id: batch_and_decoding_isolation
    title: Batching and decoding
    text: >-
      Where the Vendor processes the Customer's requests in a batch with those of others, it shall
      test each engine release at peak load for data passing between requests, and shall use routing
      in which no request can displace the tokens of another. It shall not use Customer Content as a
      source of draft tokens for any other customer.

  - id: engine_patching
    title: Isolation fixes
    text: >-
      The Vendor shall monitor the advisories of its serving engines, accelerator drivers and
      container runtimes, and shall deploy a fix or an effective mitigation for any flaw that
      affects separation between customers within 14 days of its publication, whatever its severity
      score.

  - id: dedicated_engines
    title: Handover of dedicated engines
    text: >-
      The Vendor shall start each dedicated engine process for the Customer alone, and shall stop it
      and clear its accelerator memory before the hardware serves anyone else.

  - id: end_user_cache_keys
    title: Separation of the Customer's users
    text: >-
      The Vendor shall provide a documented means by which the Customer can separate the prompt
      cache between its own users, or disable it.

  - id: gpu_isolation
    title: Accelerator sharing
    text: >-
      The Vendor shall process Customer Content only on accelerators that are assigned whole to one
      workload or divided by hardware partitions, and shall clear accelerator memory before
      assigning it to another workload.

  - id: customer_code_isolation
    title: Other customers' code and models
    text: >-
      The Vendor shall run code and executable model formats supplied by any customer only within a
      virtual machine, a sandbox with its own kernel layer, or a host that is used for that customer
      alone. Every shared service that such code can reach shall authenticate the customer and
      confine it to its own data.

  - id: enclave_attestation_terms
    title: Confidential computing
    text: >-
      Where the Vendor describes the service as using confidential computing, it shall release the
      keys to Customer Content only after successful attestation of both processor and accelerator,
      give the Customer the means to verify that attestation, and use an enclave that serves no
      other customer unless the Customer agrees otherwise in writing.

  - id: provider_separation
    title: Separation at model providers
    text: >-
      At each model provider, the Vendor shall use an account, project or cache scope that separates
      the Customer from the Vendor's other customers, or shall disable all caching and stored state
      there.

  - id: pinned_providers
    title: Approved model providers
    text: >-
      The Vendor shall send Customer Content only to model providers named in this agreement,
      including during an outage or overload. It shall give 30 days' written notice of any addition,
      during which the Customer may object and terminate without penalty.

  - id: provider_flow_down
    title: Duties of model providers
    text: >-
      The Vendor shall bind each model provider in writing to isolate customers during inference,
      not to train on Customer Content, to retain it for no more than 30 days, and to report any
      exposure without undue delay. The Vendor shall review evidence of this yearly, shall pass on
      any such report within 24 hours of receipt, and is responsible for each provider's acts as for
      its own.

  - id: response_delivery
    title: Delivery of responses
    text: >-
      The Vendor shall verify that each response belongs to the request and customer to which it is
      delivered, shall not reuse a connection after a cancelled or failed exchange, and shall test
      this under load before each release.

  - id: stream_protection
    title: Streamed responses
    text: >-
      The Vendor shall pad or batch streamed output so as to obscure the size and timing of tokens,
      or shall allow the Customer to disable streaming.

  - id: stored_content_isolation
    title: Stored content and retrieval
    text: >-
      The Vendor shall verify ownership on every read of a stored prompt, file, response or job. It
      shall keep the Customer's documents and embeddings in a separate index or under a policy that
      the database enforces, and shall test both controls from a second account before each release.

  - id: agent_isolation
    title: Agents and tools
    text: >-
      The Vendor shall call tools for the Customer only with credentials that are limited to the
      Customer or its requesting user, and shall not reuse a sandbox, tool session or transport
      between the Customer and any other customer.

  - id: fine_tune_isolation
    title: Fine-tunes and adapters
    text: >-
      The Vendor shall verify on every call that a fine-tune or adapter belongs to the calling
      customer, using an identifier that is never reused, and shall not reuse cached state between
      different fine-tunes or adapters.

  - id: prompt_retention_limit
    title: Limit on retention
    text: >-
      The Vendor shall delete Customer Content from all systems within 30 days of the request,
      unless the Customer has chosen to store it or a specific legal order requires otherwise. Any
      exception for safety or abuse applies only if this agreement lists it with a fixed period.
      This clause prevails over any policy or documentation of the Vendor, and any shorter period
      agreed elsewhere prevails over it.

  - id: prompt_logs_and_access
    title: Logs and staff access
    text: >-
      The Vendor shall keep Customer Content out of general logs, traces and crash dumps. Only named
      personnel may read Customer Content, for reasons listed in this agreement. The Vendor shall
      record each access and provide that record on request.

  - id: no_training_on_prompts
    title: No training
    text: >-
      Without the Customer's prior written permission, neither the Vendor nor its subcontractors
      shall use Customer Content, including feedback and de-identified content, to train, tune or
      evaluate any model that serves anyone else. This includes classifiers, routers and draft
      models.

  - id: isolation_testing
    title: Canary tests
    text: >-
      Before each release or change of model, the Vendor shall test on every model available to the
      Customer that content sent by one account does not appear in another's output. The tests shall
      include concurrent load, cancelled requests and prompts beyond the length limit. The Vendor
      shall provide the results on request.

  - id: independent_isolation_testing
    title: Independent testing
    text: >-
      At least every 12 months, the Vendor shall have an independent party attempt to cross between
      customer accounts on the inference path. It shall give the Customer the scope and a summary of
      the results, and shall fix and retest each isolation issue within 30 days.

  - id: exposure_triage
    title: Triage of suspected exposures
    text: >-
      The Vendor shall examine any report of garbled output, or of output unrelated to its prompt,
      as a possible exposure between customers within one working day, and shall keep a record of
      all such exposures.

  - id: exposure_records
    title: Tracing an exposure
    text: >-
      The Vendor shall keep for at least six months records, without content, of the model,
      provider, worker and time of each request. They shall be sufficient to identify both the
      customers who received exposed data and those whose data may have been exposed. The Vendor
      shall give the Customer the records that concern it within 72 hours of a request.

  - id: exposure_notice
    title: Notice of a cross-tenant exposure
    text: >-
      The Vendor shall notify the Customer directly, without undue delay and in any event within 72
      hours, once it reasonably suspects that Customer Content may have been exposed to another
      customer, including at a model provider. Notice is due whether or not the Vendor can establish
      that the Customer's own data was involved, and a public statement is not notice. It shall give
      the models, period and data concerned as far as they are known, and shall be updated as more
      is learned. Any shorter period agreed elsewhere prevails.

  - id: exposure_remediation
    title: Removal of a known cause
    text: >-
      Before it processes Customer Content, the Vendor shall remove the cause of every known
      exposure between customers, add a test that would detect its return, and give the Customer a
      written account of both.

  # Good answers on which the rating relies. Each applies when its condition is true.
  - id: declared_answers
    title: Accuracy of the answers
    when: inference_answer_scope is all_deployments
    text: >-
      {{vendor}} (the Vendor) warrants that its answers to the Customer's isolation questionnaire
      were true and complete when given, for every deployment that may serve the Customer. It shall
      give 30 days' written notice before weakening any control that they describe.

  - id: declared_own_hosting
    title: No outside model providers
    when: model_hosting is own
    text: >-
      The Vendor shall itself operate every model that processes Customer Content, and shall send
      none to another model provider without the Customer's prior written consent.

  - id: declared_isolation
    title: Guarantee of isolation, as declared
    when: isolation_guarantee is express
    text: >-
      The Vendor guarantees that Customer Content is isolated from every other customer during
      inference, including in accelerator memory, KV caches, prompt caches, batches and session
      memory.

  - id: declared_dedicated_engines
    title: Dedicated engines, as declared
    when: engine_tenancy is dedicated
    text: >-
      The Vendor shall serve the Customer only from engine processes that serve no other customer,
      including at overload and on failover.

  - id: declared_page_control
    title: Control on KV pages, as declared
    when: kv_page_reuse is one of (zeroed, ownership_checked)
    text: >-
      The Vendor shall keep the following control enabled in production for every model that serves
      the Customer: "{{answers.kv_page_reuse}}".

  - id: declared_cache_scope
    title: Prompt cache scope, as declared
    when: cache_scope is per_tenant
    text: >-
      The Vendor shall ensure that cache entries derived from Customer Content, in its own systems
      and at its model providers, can be used or detected only by the Customer's own requests.

  - id: declared_no_cache
    title: No prompt caching, as declared
    when: cache_scope is no_cache
    text: >-
      The Vendor shall not cache Customer Content, or state derived from it, between requests, and
      shall ensure that its model providers do not.

  - id: declared_provider_separation
    title: Separation at model providers, as declared
    when: upstream_tenant_scope is one of (separate_accounts, isolation_key, nothing_kept)
    text: >-
      The Vendor shall maintain the following arrangement at every model provider:
      "{{answers.upstream_tenant_scope}}".

  - id: declared_providers
    title: Model providers, as declared
    when: upstream_pinning is one of (pinned_with_notice, pinned)
    text: >-
      The Vendor shall send Customer Content only to the model providers listed in its answers to
      the Customer's isolation questionnaire, including during an outage or overload, and shall give
      written notice before that list changes.

  - id: declared_provider_notice
    title: Notice from model providers, as declared
    when: upstream_notice_flow is one of (fixed_hours, undue_delay)
    text: >-
      The Vendor shall require each model provider to report any exposure of Customer Content. It
      shall pass each such report to the Customer within the period that applies to its own
      incidents, counted from receipt.

  - id: declared_retention
    title: Retention, as declared
    when: prompt_retention_days is more than 0 days and prompt_retention_days is at most 30 days
    text: >-
      The Vendor shall keep Customer Content for no more than {{answers.prompt_retention_days}}
      after a request is served. This does not apply to prompt caches, to content that the Customer
      chooses to store, or to exceptions that this agreement lists with a fixed period.

  - id: declared_no_retention
    title: No retention, as declared
    when: prompt_retention_days is 0 days
    text: >-
      The Vendor shall not keep Customer Content after a request is served. This does not apply to
      prompt caches, to content that the Customer chooses to store, or to exceptions that this
      agreement lists with a fixed period.

  - id: declared_no_training
    title: No training, as declared
    when: prompt_training_use is one of (never, opt_in)
    text: >-
      The Vendor shall not use Customer Content to train, tune or evaluate any model that serves
      anyone else, including classifiers, routers and draft models, without the Customer's prior
      written permission.

  - id: declared_canary_tests
    title: Canary tests, as declared
    when: isolation_canary_tests is one of (continuous, each_release)
    text: >-
      The Vendor shall test that content sent by one account does not appear in another's output no
      less often than it has declared ("{{answers.isolation_canary_tests}}"), and shall provide the
      results on request.

  - id: declared_notice_hours
    title: Hours to notice, as declared
    when: exposure_notice_hours is at most 72 hours
    text: >-
      The Vendor shall notify the Customer directly of an exposure between customers within
      {{answers.exposure_notice_hours}}{{#if answers.exposure_notice_trigger}}, counted from the
      point that it has declared ("{{answers.exposure_notice_trigger}}"){{/if}}. Any earlier start
      or shorter period agreed elsewhere prevails.
