# What the rules must do. Each test changes a few answers or facts of one example.
as_of: "2026-12-20"
tests:
  # ---- The examples

  - name: A blank response scores nothing and does not pass
    expect:
      score: 0
      verdict: undecided
      rating: unacceptable

  - name: A well-run provider on shared GPUs passes
    example: shared-gpu-provider
    expect:
      verdict: pass
      rating: strong
      blockers: []
      rules: { provider_engines_unseen: clear }

  - name: A competent five-person reseller passes
    example: small-reseller
    expect:
      verdict: pass
      rating: acceptable
      blockers: []
      states: { kv_page_reuse: not_asked }

  - name: A dedicated deployment passes for sensitive data
    example: dedicated-deployment
    expect:
      verdict: pass
      rating: strong
      blockers: []
      rules:
        dedicated_engine_shared_batches: clear
        warm_engines_reassigned: clear
        end_users_share_cache: clear

  - name: Owning up to a well-handled incident passes
    example: disclosed-incident
    expect:
      verdict: pass
      rating: strong
      blockers: []
      rules:
        past_exposure_untold: clear
        past_exposure_partly_told: clear
        past_exposure_unresolved: clear

  - name: Stateless, zero retention and no training do not save a leaking engine
    example: stateless-but-leaky
    expect:
      verdict: fail
      rating: unacceptable
      rules:
        kv_leak_configuration: confirmed
        kv_rejected_requests_run: confirmed
        kv_residue_unnoticed: confirmed
        kv_pool_too_small: confirmed
        outputs_never_checked: confirmed

  - name: Every best option with no evidence is blocked
    example: all-best-no-evidence
    expect:
      rating: strong
      blockers: [unverified]

  - name: Public documents are not enough to decide (edge platform)
    example: desk-edge-platform
    expect:
      verdict: undecided
      blockers: [unverified]

  - name: Public documents are not enough to decide (cloud platform)
    example: desk-cloud-platform
    expect:
      verdict: undecided
      blockers: [unverified]

  - name: Public documents are not enough to decide (model router)
    example: desk-model-router
    expect:
      verdict: undecided
      blockers: [unverified]

  # ---- Architecture and context

  - name: A well-run provider on shared GPUs can also take sensitive data
    example: shared-gpu-provider
    context: { sensitive_data: yes }
    answers: { stream_padding: on_request }
    expect:
      verdict: pass

  - name: Public data needs no verification
    example: all-best-no-evidence
    context: { personal_data: no, confidential_data: no }
    expect:
      verdict: pass
      blockers: []

  - name: Public data is no knock-out, but a leaking engine still fails
    example: stateless-but-leaky
    context: { personal_data: no, confidential_data: no }
    expect:
      verdict: fail
      rules: { kv_leak_configuration: clear, serious_isolation_finding: confirmed }

  - name: Unwiped pages pass for ordinary data where limits and outputs are tested
    example: shared-gpu-provider
    answers: { kv_page_reuse: unwiped }
    expect:
      verdict: pass
      rating: acceptable
      rules: { kv_pages_unguarded: confirmed, kv_residue_unnoticed: clear }

  - name: Unwiped pages fail where no canary goes past the limit
    example: shared-gpu-provider
    answers: { kv_page_reuse: unwiped, isolation_canary_conditions: [concurrent] }
    expect:
      verdict: fail
      rules: { kv_residue_unnoticed: confirmed }

  - name: Overflow to shared engines is judged as sharing
    example: dedicated-deployment
    answers: { engine_tenancy: dedicated_with_overflow, kv_page_reuse: unwiped }
    expect:
      verdict: fail
      rules: { kv_pages_unguarded: confirmed }
      states: { kv_pool_fit: unanswered }

  - name: Serving and reselling passes, but not with the top rating
    example: shared-gpu-provider
    answers:
      model_hosting: both
      upstream_tenant_scope: separate_accounts
      upstream_pinning: pinned_with_notice
      upstream_data_terms: no_training_no_retention
      upstream_assurance: engine_evidence
      upstream_notice_flow: fixed_hours
      upstream_request_records: six_months
    expect:
      verdict: pass
      rating: acceptable

  - name: Good engines do not excuse one shared account at a provider
    example: shared-gpu-provider
    answers:
      model_hosting: both
      upstream_tenant_scope: one_account
      upstream_pinning: pinned_with_notice
      upstream_data_terms: no_training_no_retention
      upstream_assurance: engine_evidence
      upstream_notice_flow: fixed_hours
      upstream_request_records: six_months
    expect:
      verdict: fail
      rules: { one_tenant_upstream: confirmed }

  - name: A reseller can take sensitive data with evidence and an outside test
    example: small-reseller
    context: { sensitive_data: yes }
    answers:
      upstream_assurance: engine_evidence
      isolation_independent_test: tested_and_closed
      isolation_test_date: "2026-11-02"
      stream_padding: on_request
    expect:
      verdict: pass

  - name: Notice in exactly 72 hours passes
    example: shared-gpu-provider
    answers: { exposure_notice_hours: 72 }
    expect:
      verdict: pass
      rules: { exposure_notice_slow: clear }

  - name: Notice without undue delay is not a deadline
    example: shared-gpu-provider
    answers: { exposure_notice_term: undue_delay }
    expect:
      verdict: fail
      rules: { exposure_notice_slow: confirmed }
      states: { exposure_notice_hours: not_asked }

  - name: A waiver lifts a finding and its cap
    example: shared-gpu-provider
    answers: { exposure_notice_hours: 96 }
    decisions:
      - rule: exposure_notice_slow
        action: waive
        until: "2027-06-30"
        reason: A side letter promises 48 hours.
    expect:
      verdict: pass
      rules: { exposure_notice_slow: confirmed }

  - name: A reseller with a good but not best answer in many places still passes
    example: small-reseller
    answers:
      prompt_retention_days: 30
      prompt_staff_access: logged_review
      exposure_notice_hours: 72
      exposure_notice_trigger: exposure_confirmed
    expect:
      verdict: pass

  # ---- A blank key answer does not pass

  - name: Leaving model_hosting blank
    example: shared-gpu-provider
    answers: { model_hosting: null }
    expect:
      verdict: undecided
      rules: { serious_isolation_finding: not_ruled_out }

  - name: Leaving inference_features blank
    example: shared-gpu-provider
    answers: { inference_features: null }
    expect:
      verdict: undecided
      rules: { serious_isolation_finding: not_ruled_out }

  - name: Leaving cache_scope blank
    example: shared-gpu-provider
    answers: { cache_scope: null }
    expect:
      verdict: undecided
      rules: { serious_isolation_finding: not_ruled_out }

  - name: Leaving engine_tenancy blank
    example: shared-gpu-provider
    answers: { engine_tenancy: null }
    expect:
      verdict: undecided
      rules: { serious_isolation_finding: not_ruled_out }

  - name: Leaving kv_page_reuse blank
    example: shared-gpu-provider
    answers: { kv_page_reuse: null }
    expect:
      verdict: undecided
      rules: { serious_isolation_finding: not_ruled_out }

  - name: Leaving kv_oversized_prompts blank
    example: shared-gpu-provider
    answers: { kv_oversized_prompts: null }
    expect:
      verdict: undecided
      rules: { serious_isolation_finding: not_ruled_out }

  - name: Leaving isolation_canary_tests blank
    example: shared-gpu-provider
    answers: { isolation_canary_tests: null }
    expect:
      verdict: undecided
      rules: { serious_isolation_finding: not_ruled_out }

  - name: Leaving upstream_tenant_scope blank
    example: small-reseller
    answers: { upstream_tenant_scope: null }
    expect:
      verdict: undecided
      rules: { serious_isolation_finding: not_ruled_out }

  # ---- Patterns in what providers publish

  - name: Zero retention and no training say nothing about KV pages
    answers:
      model_hosting: own
      engine_tenancy: shared
      shared_session_memory: no
      prompt_retention_days: 0
      prompt_training_use: never
    expect:
      verdict: undecided
      rules: { kv_residue_unnoticed: not_ruled_out, kv_rejected_requests_run: not_ruled_out }
      states: { kv_page_reuse: unanswered }

  - name: Zero retention beside a 24-hour cache is no contradiction
    example: dedicated-deployment
    answers: { cache_lifetime: one_day }
    expect:
      verdict: pass
      blockers: []
      rules: { zero_retention_logged: clear, zero_retention_reviewed: clear }

  - name: A provider's cache for each account does not separate a reseller's customers
    example: small-reseller
    answers: { upstream_tenant_scope: one_account }
    expect:
      verdict: fail
      rules: { one_tenant_upstream: confirmed, cache_scope_lost_upstream: confirmed }

  - name: A dedicated deployment is asked about isolation keys
    example: dedicated-deployment
    answers: { dedicated_end_user_cache: null }
    expect:
      rules: { end_users_share_cache: not_ruled_out }
      states: { dedicated_end_user_cache: unanswered }

  - name: A routing hint is not isolation
    example: shared-gpu-provider
    answers: { cache_scope: routing_hint, cache_scope_enforcement: not_enforced }
    expect:
      verdict: fail
      rules: { prompt_cache_shared: confirmed }

  - name: A scope that changes with the sales channel has to be spelled out
    example: shared-gpu-provider
    answers: { inference_answer_scope: some_deployments }
    expect:
      verdict: fail
      states: { inference_scope_exceptions: unanswered }

  - name: A retention period that two documents dispute stays open
    example: shared-gpu-provider
    decisions:
      - question: prompt_retention_days
        action: reject
        reason: Two documents give different periods. Which governs?
    expect:
      rating: acceptable
      rules: { prompts_kept_long: not_ruled_out }
      states: { prompt_retention_days: rejected }

  - name: A minimum cache lifetime with no maximum is a partial answer
    example: shared-gpu-provider
    answers: { cache_lifetime: no_maximum }
    expect:
      verdict: pass
      rules: { prompt_cache_unbounded: confirmed }

  - name: Silence about past exposures does worse than admitting one
    example: disclosed-incident
    answers: { past_exposure: null }
    expect:
      verdict: undecided
      rules: { past_exposure_untold: not_ruled_out }

  # ---- Evasions

  - name: Evasion - Inference is stateless
    example: shared-gpu-provider
    answers: { kv_page_reuse: stateless_only }
    expect:
      verdict: fail
      rules: { kv_residue_unnoticed: confirmed }

  - name: Evasion - Our logs show no errors
    example: shared-gpu-provider
    answers: { kv_transfer_abort: logs_only }
    expect:
      verdict: fail
      rules: { kv_late_writes: confirmed }

  - name: Evasion - It stays in our private network
    example: shared-gpu-provider
    answers: { kv_offload_store: network_only }
    expect:
      verdict: fail
      rules: { kv_offload_unscoped: confirmed }

  - name: Evasion - We cache tensors, not text
    example: shared-gpu-provider
    answers: { cache_scope: all_tenants }
    expect:
      verdict: fail
      rules: { prompt_cache_shared: confirmed }

  - name: Evasion - Collisions are improbable
    example: shared-gpu-provider
    answers: { cache_key_hash: weak_or_unchecked }
    expect:
      rules: { cache_keys_can_collide: confirmed }

  - name: Evasion - Requests are processed independently
    example: shared-gpu-provider
    answers: { batch_isolation: mixed_untested }
    expect:
      rules: { batches_untested: confirmed }

  - name: Evasion - That is the model maker's concern
    example: shared-gpu-provider
    answers: { moe_routing: left_to_model_maker }
    expect:
      rules: { expert_capacity_shared: confirmed }

  - name: Evasion - Output is identical
    example: shared-gpu-provider
    answers: { speculative_drafts: not_examined }
    expect:
      rules: { draft_tokens_pooled: confirmed }

  - name: Evasion - Your fine-tune is private
    example: shared-gpu-provider
    answers: { inference_features: [fine_tunes], adapter_ownership: private_by_name }
    expect:
      verdict: fail
      rules: { adapter_owner_unchecked: confirmed }

  - name: Evasion - Memory is freed after use
    example: shared-gpu-provider
    answers: { gpu_memory_scrub: freed_only }
    expect:
      rules: { gpu_memory_not_cleared: confirmed }

  - name: Evasion - Dedicated capacity
    example: shared-gpu-provider
    answers: { gpu_sharing: quota_only }
    expect:
      rules: { gpu_shared_in_software: confirmed }

  - name: Evasion - Everyone gets their own container
    example: shared-gpu-provider
    answers: { inference_features: [customer_code], customer_code_boundary: containers_only }
    expect:
      verdict: fail
      rules: { customer_code_in_containers: confirmed }

  - name: Evasion - We scan uploads
    example: shared-gpu-provider
    answers: { inference_features: [customer_code], uploaded_model_loading: scanned_only }
    expect:
      verdict: fail
      rules: { uploads_run_in_shared_service: confirmed }

  - name: Evasion - Our GPUs support it
    example: shared-gpu-provider
    answers: { inference_features: [confidential_computing], enclave_attestation: supported_only }
    expect:
      rules: { attestation_unused: confirmed }

  - name: Evasion - Sessions are logically separated
    example: shared-gpu-provider
    answers:
      inference_features: [conversations]
      shared_session_memory: yes
      session_memory_controls: [logical_only]
    expect:
      verdict: fail
      rules: { session_memory_unpartitioned: confirmed }

  - name: Evasion - All calls are authenticated
    example: shared-gpu-provider
    answers: { inference_features: [stored_objects], stored_object_checks: authenticated_only }
    expect:
      verdict: fail
      rules: { stored_objects_open: confirmed }

  - name: Evasion - Only generic answers are cached
    example: shared-gpu-provider
    answers: { inference_features: [response_cache], response_cache_scope: generic_shared }
    expect:
      verdict: fail
      rules: { answer_cache_shared: confirmed }

  - name: Evasion - Traffic is encrypted
    example: shared-gpu-provider
    answers: { response_matching: encryption_only }
    expect:
      rules: { replies_not_matched: confirmed }

  - name: Evasion - We use TLS 1.3
    example: shared-gpu-provider
    context: { sensitive_data: yes }
    answers: { stream_padding: tls_only }
    expect:
      rules: { stream_shape_visible: confirmed }

  - name: Evasion - Embeddings are anonymous
    example: shared-gpu-provider
    answers: { inference_features: [retrieval], vector_store_separation: not_separated }
    expect:
      verdict: fail
      rules: { vector_store_open: confirmed }

  - name: Evasion - It inherits existing permissions
    example: shared-gpu-provider
    answers: { inference_features: [agents], agent_credentials: shared_credential }
    expect:
      verdict: fail
      rules: { agent_credential_shared: confirmed }

  - name: Evasion - Zero retention, except for safety
    example: shared-gpu-provider
    answers: { prompt_retention_exceptions: open_ended }
    expect:
      rules: { prompts_kept_long: confirmed }

  - name: Evasion - We do not train foundation models on it
    example: shared-gpu-provider
    answers: { prompt_training_use: other_models_only }
    expect:
      verdict: fail
      rules: { prompts_train_models: confirmed }

  - name: Evasion - Our providers hold SOC 2
    example: small-reseller
    answers: { upstream_assurance: audit_report_only }
    expect:
      rules: { provider_isolation_assumed: confirmed }

  # ---- Every other rule fires

  - name: Our data would sit in unwiped, shared KV pages that a rejected request can read
    example: shared-gpu-provider
    answers: { kv_page_reuse: unwiped, kv_oversized_prompts: passed_on }
    expect:
      verdict: fail
      rating: unacceptable
      rules: { kv_leak_configuration: confirmed }

  - name: Our conversations or answers could be served to another customer
    example: shared-gpu-provider
    answers: { inference_features: [response_cache], response_cache_scope: shared }
    expect:
      verdict: fail
      rating: unacceptable
      rules: { content_served_to_others: confirmed }

  - name: Sensitive data would enter a prompt cache that other customers can probe
    example: shared-gpu-provider
    context: { sensitive_data: yes }
    answers: { cache_scope: all_tenants }
    expect:
      verdict: fail
      rating: unacceptable
      rules: { sensitive_prompts_in_shared_cache: confirmed }

  - name: Personal or sensitive data could be used for training, with no way to refuse
    example: shared-gpu-provider
    answers: { prompt_training_use: other_models_only }
    expect:
      verdict: fail
      rating: unacceptable
      rules: { protected_prompts_train_models: confirmed }

  - name: A high or critical isolation finding is open
    example: shared-gpu-provider
    answers: { cache_scope: all_tenants }
    expect:
      rules: { serious_isolation_finding: confirmed }

  - name: An isolation finding of medium severity or worse is open
    example: shared-gpu-provider
    answers: { gpu_memory_scrub: freed_only }
    expect:
      rules: { moderate_isolation_finding: confirmed }

  - name: Our data reaches engines that this assessment does not examine
    example: small-reseller
    expect:
      rules: { provider_engines_unseen: confirmed }

  - name: Sensitive data would share KV pages that are neither zeroed nor checked
    example: shared-gpu-provider
    context: { sensitive_data: yes }
    answers: { kv_page_reuse: unwiped }
    expect:
      verdict: fail
      rules: { sensitive_on_unguarded_pages: confirmed }

  - name: Sensitive data would enter a shared cache whenever a caller forgets a key
    example: shared-gpu-provider
    context: { sensitive_data: yes }
    answers: { cache_scope: caller_key, cache_scope_enforcement: caller_supplied }
    expect:
      verdict: fail
      rules: { sensitive_on_optional_cache_key: confirmed }

  - name: Sensitive data on shared engines, with no clean independent test in 12 months
    example: shared-gpu-provider
    context: { sensitive_data: yes }
    answers: { isolation_test_date: "2025-12-19" }
    expect:
      verdict: fail
      rules: { sensitive_without_outside_test: confirmed }

  - name: Sensitive data would go to a provider that has shown nothing about its engines
    example: small-reseller
    context: { sensitive_data: yes }
    expect:
      verdict: fail
      rules: { sensitive_without_provider_evidence: confirmed }

  - name: Sensitive data, with no express guarantee of isolation during inference
    example: shared-gpu-provider
    context: { sensitive_data: yes }
    answers: { isolation_guarantee: general_separation }
    expect:
      verdict: fail
      rules: { sensitive_without_guarantee: confirmed }

  - name: Denies shared session memory, yet conversations sit in a store that customers share
    example: shared-gpu-provider
    answers: { inference_features: [conversations], session_lookup: id_only }
    expect:
      rules: { session_sharing_denied: confirmed }

  - name: Has shared session memory, yet lists no conversation history among its features
    example: shared-gpu-provider
    answers: { shared_session_memory: yes }
    expect:
      rules: { session_feature_omitted: confirmed }

  - name: Claims a prompt cache for each customer, yet the server does not enforce it
    example: shared-gpu-provider
    answers: { cache_scope_enforcement: not_enforced }
    expect:
      rules: { cache_scope_unenforced: confirmed }

  - name: Claims that no prompt cache is shared, yet customers are one tenant at a provider
    example: small-reseller
    answers: { upstream_tenant_scope: one_account }
    expect:
      rules: { cache_scope_lost_upstream: confirmed }

  - name: Says both that the engine reuses nothing and that prompts are cached
    example: shared-gpu-provider
    answers: { cache_key_hash: no_cache }
    expect:
      rules: { cache_both_on_and_off: confirmed }

  - name: Says that engines are shared, yet that an engine holds only one customer's pages
    example: shared-gpu-provider
    answers: { kv_page_reuse: single_customer }
    expect:
      rules: { shared_engine_private_pages: confirmed }

  - name: Claims dedicated engines, yet customers share batches
    example: dedicated-deployment
    answers: { batch_isolation: mixed_tested }
    expect:
      rules: { dedicated_engine_shared_batches: confirmed }

  - name: Claims crosstalk tests, yet no test looks for another account's content
    example: shared-gpu-provider
    answers: { isolation_canary_tests: status_only }
    expect:
      rules: { crosstalk_test_denied: confirmed }

  - name: Claims to keep no prompts, yet they are written to logs
    example: shared-gpu-provider
    answers: { prompt_retention_days: 0, prompt_log_content: general_logs }
    expect:
      rules: { zero_retention_logged: confirmed }

  - name: Claims to store nothing, yet staff read stored content
    example: shared-gpu-provider
    answers:
      inference_features: [plain_inference]
      prompt_retention_days: 0
      prompt_staff_access: logged_review
    expect:
      rules: { zero_retention_reviewed: confirmed }

  - name: Deployments that could serve us may be weaker than the answers describe
    example: shared-gpu-provider
    answers: { inference_answer_scope: some_deployments }
    expect:
      verdict: fail
      rules: { weaker_deployments: confirmed }

  - name: Shared session memory is not tested across accounts
    example: shared-gpu-provider
    answers:
      inference_features: [conversations]
      shared_session_memory: yes
      session_memory_controls: [tenant_key]
    expect:
      rules: { session_memory_untested: confirmed }

  - name: A shared or known conversation id opens another customer's history
    example: shared-gpu-provider
    answers: { inference_features: [conversations], session_lookup: default_fallback }
    expect:
      verdict: fail
      rules: { conversation_id_shared: confirmed }

  - name: Prompt cache separation depends on the caller or on the endpoint
    example: shared-gpu-provider
    answers: { cache_scope: caller_key, cache_scope_enforcement: caller_supplied }
    expect:
      rules: { prompt_cache_scope_gaps: confirmed }

  - name: Cached prompt state has no stated maximum lifetime
    example: shared-gpu-provider
    answers: { cache_lifetime: no_maximum }
    expect:
      rules: { prompt_cache_unbounded: confirmed }

  - name: Only a filter keeps other customers' cached answers out
    example: shared-gpu-provider
    answers: { inference_features: [response_cache], response_cache_scope: filtered }
    expect:
      rules: { answer_cache_filtered: confirmed }

  - name: A rejected request can reach decode and read other customers' KV pages
    example: shared-gpu-provider
    answers: { kv_oversized_prompts: passed_on }
    expect:
      verdict: fail
      rules: { kv_rejected_requests_run: confirmed }

  - name: Nobody has checked what a shared engine does with a request that does not fit
    example: shared-gpu-provider
    answers: { kv_oversized_prompts: not_examined }
    expect:
      verdict: fail
      rules: { kv_limit_unexamined: confirmed }

  - name: KV pages pass between customers without zeroing or an ownership check
    example: shared-gpu-provider
    answers: { kv_page_reuse: unwiped }
    expect:
      rules: { kv_pages_unguarded: confirmed }

  - name: The API may accept longer requests than a KV pool can hold
    example: shared-gpu-provider
    answers: { kv_pool_fit: smaller }
    expect:
      rules: { kv_pool_too_small: confirmed }

  - name: Published isolation fixes can take more than 30 days to deploy
    example: shared-gpu-provider
    answers: { engine_patch_days: 31 }
    expect:
      rules: { engine_patches_slow: confirmed }

  - name: A dedicated engine can pass to another customer with our data in its memory
    example: dedicated-deployment
    answers: { dedicated_engine_handover: reassigned_warm }
    expect:
      verdict: fail
      rules: { warm_engines_reassigned: confirmed }

  - name: Our own users would share one prompt cache, with no way to divide it
    example: dedicated-deployment
    answers: { dedicated_end_user_cache: one_cache }
    expect:
      rules: { end_users_share_cache: confirmed }

  - name: Shared internal services trust other customers' code
    example: shared-gpu-provider
    answers: { inference_features: [customer_code], customer_code_reach: trusted_network }
    expect:
      verdict: fail
      rules: { customer_code_trusted: confirmed }

  - name: The enclave is shared, so it adds no separation between customers
    example: shared-gpu-provider
    answers: { inference_features: [confidential_computing], enclave_tenancy: shared }
    expect:
      rules: { enclave_shared: confirmed }

  - name: All the vendor's customers are one tenant at a model provider
    example: small-reseller
    answers: { upstream_tenant_scope: one_account }
    expect:
      verdict: fail
      rules: { one_tenant_upstream: confirmed }

  - name: Our data can go to model providers that are not listed
    example: small-reseller
    answers: { upstream_pinning: dynamic }
    expect:
      verdict: fail
      rules: { providers_not_pinned: confirmed }

  - name: A model provider may train on our content
    example: small-reseller
    answers: { upstream_data_terms: may_train }
    expect:
      verdict: fail
      rules: { provider_may_train: confirmed }

  - name: News of an exposure at a model provider need not reach us
    example: small-reseller
    answers: { upstream_notice_flow: not_passed_on }
    expect:
      verdict: fail
      rules: { provider_notice_broken: confirmed }

  - name: The vendor could not say which of our requests went to an affected provider
    example: small-reseller
    answers: { upstream_request_records: not_recorded }
    expect:
      rules: { provider_use_unrecorded: confirmed }

  - name: One untested filter keeps our documents from other customers' searches
    example: shared-gpu-provider
    answers:
      inference_features: [retrieval]
      vector_store_separation: application_filter
      vector_store_tests: [no_tests]
    expect:
      verdict: fail
      rules: { vector_filter_untested: confirmed }

  - name: Tool sandboxes or sessions pass between customers
    example: shared-gpu-provider
    answers: { inference_features: [agents], agent_sandbox: shared }
    expect:
      verdict: fail
      rules: { agent_sandbox_reused: confirmed }

  - name: State cached under one fine-tune could be reused under another
    example: shared-gpu-provider
    answers: { inference_features: [fine_tunes], adapter_cache_key: not_in_key }
    expect:
      rules: { adapter_state_reused: confirmed }

  - name: Our content can be pooled with other customers' in general logs
    example: shared-gpu-provider
    answers: { prompt_retention_days: 14, prompt_log_content: general_logs }
    expect:
      verdict: fail
      rules: { prompts_in_general_logs: confirmed }

  - name: Staff can read our content without leaving a record
    example: shared-gpu-provider
    answers: { prompt_staff_access: standing_access }
    expect:
      verdict: fail
      rules: { prompt_access_unrecorded: confirmed }

  - name: Inference is not held to the isolation standard of storage and databases
    example: shared-gpu-provider
    answers: { isolation_standard_parity: storage_only }
    expect:
      rules: { inference_outside_standard: confirmed }

  - name: No test looks for one customer's content in another's output
    example: shared-gpu-provider
    answers: { isolation_canary_tests: status_only }
    expect:
      verdict: fail
      rules: { outputs_never_checked: confirmed }

  - name: Canary tests skip some models, releases, or the conditions under which leaks occur
    example: shared-gpu-provider
    answers: { isolation_canary_conditions: [ordinary_only] }
    expect:
      rules: { canary_tests_thin: confirmed }

  - name: Inference isolation has had no independent test in the last 12 months
    example: shared-gpu-provider
    answers: { isolation_independent_test: general_only }
    expect:
      rules: { isolation_not_tested_outside: confirmed }

  - name: Isolation issues from an independent test are still open
    example: shared-gpu-provider
    answers: { isolation_independent_test: tested_open_issues }
    expect:
      verdict: fail
      rules: { isolation_test_issues_open: confirmed }

  - name: A leak that looks like garbled output might not reach the security team
    example: shared-gpu-provider
    answers: { garbled_output_triage: quality_only }
    expect:
      rules: { garbled_output_ignored: confirmed }

  - name: The vendor could not tell whose data had leaked
    example: shared-gpu-provider
    answers: { exposure_tracing: recipients_only }
    expect:
      rules: { leak_sources_untraceable: confirmed }

  - name: The vendor does not know whether it has had a cross-tenant exposure
    example: shared-gpu-provider
    answers: { past_exposure: not_tracked }
    expect:
      rules: { exposures_not_tracked: confirmed }

  - name: Customers were not told of a past exposure
    example: disclosed-incident
    answers: { past_exposure_notice: not_told }
    expect:
      verdict: fail
      rules: { past_exposure_untold: confirmed }

  - name: Not every customer at risk in a past exposure was told directly
    example: disclosed-incident
    answers: { past_exposure_notice: partial }
    expect:
      rules: { past_exposure_partly_told: confirmed }

  - name: A past exposure can still recur
    example: disclosed-incident
    answers: { past_exposure_fix: unresolved }
    expect:
      verdict: fail
      rules: { past_exposure_unresolved: confirmed }

  - name: The contract does not guarantee isolation during inference
    example: shared-gpu-provider
    answers: { isolation_guarantee: stored_data_only }
    expect:
      verdict: fail
      rules: { isolation_not_guaranteed: confirmed }

  - name: The contract's promise of separation does not name inference
    example: shared-gpu-provider
    answers: { isolation_guarantee: general_separation }
    expect:
      rules: { isolation_guarantee_vague: confirmed }

  - name: The contract does not promise notice of an exposure within 72 hours
    example: shared-gpu-provider
    answers: { exposure_notice_hours: 73 }
    expect:
      verdict: fail
      rules: { exposure_notice_slow: confirmed }

  - name: Notice of an exposure waits for proof or a decision that may never come
    example: shared-gpu-provider
    answers: { exposure_notice_trigger: own_data_confirmed, exposure_tracing: possible_sources }
    expect:
      verdict: fail
      rules: { exposure_notice_conditional: confirmed }

  # ---- Good practice clears them

  - name: A vendor with every feature, each well controlled, has no finding on sensitive data
    example: shared-gpu-provider
    context: { sensitive_data: yes }
    answers:
      model_hosting: both
      upstream_tenant_scope: separate_accounts
      upstream_pinning: pinned_with_notice
      upstream_data_terms: no_training_no_retention
      upstream_assurance: engine_evidence
      upstream_notice_flow: fixed_hours
      upstream_request_records: six_months
      inference_features:
        [
          conversations,
          stored_objects,
          response_cache,
          retrieval,
          agents,
          fine_tunes,
          customer_code,
          confidential_computing,
        ]
      shared_session_memory: yes
      session_memory_controls: [tenant_key, store_enforced, two_account_tests]
      session_lookup: account_and_user
      response_cache_scope: partitioned
      customer_code_boundary: virtual_machines
      uploaded_model_loading: data_only
      customer_code_reach: denied_and_tested
      enclave_attestation: customer_verified
      enclave_tenancy: per_customer
      stream_padding: by_default
      vector_store_separation: separate_index
      vector_store_tests: [planted_document, filter_injection, deletion]
      agent_credentials: per_user
      agent_sandbox: fresh
    expect:
      verdict: pass
      rules:
        kv_leak_configuration: clear
        content_served_to_others: clear
        sensitive_prompts_in_shared_cache: clear
        protected_prompts_train_models: clear
        serious_isolation_finding: clear
        moderate_isolation_finding: clear
        sensitive_on_unguarded_pages: clear
        sensitive_on_optional_cache_key: clear
        sensitive_without_outside_test: clear
        sensitive_without_provider_evidence: clear
        sensitive_without_guarantee: clear
        session_sharing_denied: clear
        session_feature_omitted: clear
        cache_scope_unenforced: clear
        cache_scope_lost_upstream: clear
        cache_both_on_and_off: clear
        shared_engine_private_pages: clear
        crosstalk_test_denied: clear
        zero_retention_logged: clear
        zero_retention_reviewed: clear
        weaker_deployments: clear
        session_memory_unpartitioned: clear
        session_memory_untested: clear
        conversation_id_shared: clear
        prompt_cache_shared: clear
        prompt_cache_scope_gaps: clear
        prompt_cache_unbounded: clear
        answer_cache_shared: clear
        answer_cache_filtered: clear
        kv_rejected_requests_run: clear
        kv_limit_unexamined: clear
        kv_residue_unnoticed: clear
        kv_pages_unguarded: clear
        kv_pool_too_small: clear
        kv_late_writes: clear
        kv_offload_unscoped: clear
        cache_keys_can_collide: clear
        batches_untested: clear
        expert_capacity_shared: clear
        draft_tokens_pooled: clear
        engine_patches_slow: clear
        gpu_shared_in_software: clear
        gpu_memory_not_cleared: clear
        customer_code_in_containers: clear
        uploads_run_in_shared_service: clear
        customer_code_trusted: clear
        attestation_unused: clear
        enclave_shared: clear
        one_tenant_upstream: clear
        providers_not_pinned: clear
        provider_may_train: clear
        provider_isolation_assumed: clear
        provider_notice_broken: clear
        provider_use_unrecorded: clear
        replies_not_matched: clear
        stream_shape_visible: clear
        stored_objects_open: clear
        vector_store_open: clear
        vector_filter_untested: clear
        agent_credential_shared: clear
        agent_sandbox_reused: clear
        adapter_owner_unchecked: clear
        adapter_state_reused: clear
        prompts_kept_long: clear
        prompts_in_general_logs: clear
        prompt_access_unrecorded: clear
        prompts_train_models: clear
        inference_outside_standard: clear
        outputs_never_checked: clear
        canary_tests_thin: clear
        isolation_not_tested_outside: clear
        isolation_test_issues_open: clear
        garbled_output_ignored: clear
        leak_sources_untraceable: clear
        exposures_not_tracked: clear
        isolation_not_guaranteed: clear
        isolation_guarantee_vague: clear
        exposure_notice_slow: clear
        exposure_notice_conditional: clear

  # ---- Open paths that a good score must not cover

  - name: A cache key that nothing enforces is a shared cache
    example: shared-gpu-provider
    answers: { cache_scope: caller_key, cache_scope_enforcement: not_enforced }
    expect:
      verdict: fail
      rules: { prompt_cache_shared: confirmed }

  - name: An unenforced cache is a knock-out for sensitive data
    example: shared-gpu-provider
    context: { sensitive_data: yes }
    answers: { cache_scope_enforcement: not_enforced }
    expect:
      rating: unacceptable
      rules: { sensitive_prompts_in_shared_cache: confirmed }

  - name: Separation that is left to the caller fails for personal data
    example: shared-gpu-provider
    answers: { cache_scope: caller_key, cache_scope_enforcement: caller_supplied }
    expect:
      verdict: fail
      rules: { prompt_cache_open_by_default: confirmed, cache_key_both_ways: clear }

  - name: Separation that is left to the caller passes for public data
    example: shared-gpu-provider
    context: { personal_data: no, confidential_data: no }
    answers: { cache_scope: caller_key, cache_scope_enforcement: caller_supplied }
    expect:
      verdict: pass
      rules: { prompt_cache_open_by_default: clear }

  - name: A key from the caller is not separation by the server
    example: shared-gpu-provider
    answers: { cache_scope: caller_key }
    expect:
      rules: { cache_key_both_ways: confirmed }

  - name: An unexamined hash on a shared engine fails
    example: shared-gpu-provider
    answers: { cache_key_hash: weak_or_unchecked }
    expect:
      verdict: fail
      rules: { cache_keys_forgeable: confirmed }

  - name: Batches that were never tested fail, whatever the canaries claim
    example: shared-gpu-provider
    answers: { batch_isolation: mixed_untested }
    expect:
      verdict: fail
      rules: { crosstalk_never_tested: confirmed, batch_test_both_ways: confirmed }

  - name: Drafts from pooled traffic fail
    example: shared-gpu-provider
    answers: { speculative_drafts: pooled_traffic }
    expect:
      verdict: fail
      rules: { content_feeds_drafts: confirmed }

  - name: Drafts of unknown origin do no better
    example: shared-gpu-provider
    answers: { speculative_drafts: not_examined }
    expect:
      verdict: fail
      rules: { content_feeds_drafts: confirmed }

  - name: A GPU shared in software fails
    example: shared-gpu-provider
    answers: { gpu_sharing: software_sharing }
    expect:
      verdict: fail
      rules: { gpu_open_to_other_workloads: confirmed }

  - name: Uncleared GPU memory fails for sensitive data
    example: shared-gpu-provider
    context: { sensitive_data: yes }
    answers: { gpu_memory_scrub: freed_only }
    expect:
      verdict: fail
      rules: { gpu_open_to_other_workloads: confirmed }

  - name: Connections left to library defaults fail
    example: shared-gpu-provider
    answers: { response_matching: encryption_only }
    expect:
      verdict: fail
      rules: { reply_delivery_unguarded: confirmed }

  - name: A provider with only a general audit fails
    example: small-reseller
    answers: { upstream_assurance: audit_report_only }
    expect:
      verdict: fail
      rules: { provider_isolation_unpromised: confirmed }

  # ---- The leaking engine, before anyone has found the leak

  - name: Unwiped pages, a small pool and an untested stop are a knock-out
    example: shared-gpu-provider
    answers:
      kv_page_reuse: unwiped
      kv_pool_fit: smaller
      kv_oversized_prompts: stopped
      isolation_canary_tests: each_release
    expect:
      verdict: fail
      rating: unacceptable
      rules:
        kv_leak_not_excluded: confirmed
        kv_overflow_unguarded: confirmed
        limit_test_both_ways: confirmed

  - name: Not having looked rates no better than admitting that requests run on
    example: shared-gpu-provider
    answers: { kv_page_reuse: unwiped, kv_oversized_prompts: not_examined }
    expect:
      rating: unacceptable
      rules: { kv_leak_not_excluded: confirmed }

  - name: Unwiped pages and a small pool fail even with a tested stop
    example: shared-gpu-provider
    answers: { kv_page_reuse: unwiped, kv_pool_fit: smaller }
    expect:
      verdict: fail
      rules: { kv_overflow_unguarded: confirmed, kv_leak_not_excluded: clear }

  - name: Unwiped pages and an untested stop fail even with a large pool
    example: shared-gpu-provider
    answers: { kv_page_reuse: unwiped, kv_oversized_prompts: stopped }
    expect:
      verdict: fail
      rules: { kv_overflow_unguarded: confirmed }

  - name: Unwiped pages cannot pass in silence about the pool
    example: shared-gpu-provider
    answers: { kv_page_reuse: unwiped, kv_pool_fit: null }
    expect:
      verdict: undecided
      rules: { kv_overflow_unguarded: not_ruled_out }

  # ---- Withheld, evasive and past answers

  - name: Withholding the engine table costs its point
    example: shared-gpu-provider
    answers: { engine_inventory: { status: declined } }
    expect:
      score: 90.7

  - name: Withholding the list of providers costs its points
    example: small-reseller
    answers: { upstream_provider_list: { status: declined } }
    expect:
      score: 71.4

  - name: A reseller earns nothing for an engine table
    example: small-reseller
    expect:
      points: { engine_inventory: 0 }

  - name: Withholding the account of an exposure costs points
    example: disclosed-incident
    answers: { past_exposure_account: { status: declined } }
    expect:
      score: 91.2

  - name: Silence about an exposure costs more
    example: disclosed-incident
    answers: { past_exposure: { status: declined } }
    expect:
      score: 88.7
      verdict: undecided

  - name: Keeping no record of exposures does no better than a mishandled one
    example: shared-gpu-provider
    answers: { past_exposure: not_tracked }
    expect:
      verdict: fail
      rules: { exposures_not_tracked: confirmed }

  - name: A token canary test does no better than none
    example: shared-gpu-provider
    answers: { isolation_canary_tests: occasional, isolation_canary_conditions: [ordinary_only] }
    expect:
      verdict: fail
      rules: { canary_tests_token: confirmed }

  - name: Sharing only generic answers rates no better than sharing all
    example: shared-gpu-provider
    answers: { inference_features: [response_cache], response_cache_scope: generic_shared }
    expect:
      rating: unacceptable
      rules: { content_served_to_others: confirmed }

  # ---- Practices that other banks also judge

  - name: Providers that change without notice fail under the GDPR
    example: small-reseller
    context: { laws: [gdpr] }
    answers: { upstream_pinning: pinned }
    expect:
      verdict: fail
      rules: { providers_unauthorised: confirmed }

  - name: Providers that change without notice are a medium finding elsewhere
    example: small-reseller
    context: { laws: [none] }
    answers: { upstream_pinning: pinned }
    expect:
      rules: { providers_change_unannounced: confirmed, providers_unauthorised: clear }

  - name: Long retention at a provider counts as long retention
    example: small-reseller
    answers: { upstream_data_terms: no_training_long_retention }
    expect:
      rules: { prompts_kept_long: confirmed }

  - name: A public notice in place of a direct one fails
    example: disclosed-incident
    answers: { past_exposure_notice: partial }
    expect:
      verdict: fail
      rules: { past_exposure_partly_told: confirmed }

  - name: Late notice of a past exposure is a medium finding
    example: disclosed-incident
    answers: { past_exposure_notice: direct_late }
    expect:
      rating: acceptable
      rules: { past_exposure_told_late: confirmed }

  - name: A workaround is a medium finding
    example: disclosed-incident
    answers: { past_exposure_fix: workaround }
    expect:
      rating: acceptable
      rules: { past_exposure_cause_remains: confirmed }

  - name: A workaround fails for sensitive data
    example: disclosed-incident
    context: { sensitive_data: yes }
    answers: { past_exposure_fix: workaround }
    expect:
      verdict: fail
      rules: { sensitive_on_workaround: confirmed }

  # ---- Desk assessments hold only what is documented

  - name: A bare promise of no training, or a check on changes, settles neither question
    example: desk-edge-platform
    expect:
      verdict: undecided
      states: { prompt_training_use: unanswered, kv_pool_fit: unanswered }

  - name: No training without permission does not say which models are meant
    example: desk-cloud-platform
    expect:
      verdict: undecided
      states: { prompt_training_use: unanswered }
