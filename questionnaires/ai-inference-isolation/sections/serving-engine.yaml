# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: serving_engine
title: Serving engine
help: >-
  For those who run models themselves; best answered by whoever operates the engine. The KV cache is
  the working state that an engine holds for each token of a request, in blocks called pages. Every
  engine has one, even when the service stores nothing. Prefill builds it from the prompt, and
  decode generates the answer from it.
questions:
  - id: engine_tenancy
    code: INF-13
    type: choice
    topic: Engine sharing
    text: Would the engine processes that serve us also serve other customers?
    show_if: model_hosting is one of (own, both)
    options:
      - id: dedicated
        label: Engines serve one customer only, also at overload and on failover
      - id: dedicated_with_overflow
        label: Dedicated engines, with overflow or failover to shared ones
      - { id: reserved_quota, label: Capacity is reserved for the customer on shared engines }
      - { id: shared, label: Engines serve many customers at once }
    help: >-
      Answer for the plan that we are buying. Reserved or provisioned throughput is often a quota on
      shared engines. Count both prefill and decode workers.
    why: >-
      Inside one engine process, only the correctness of the engine's code keeps customers apart.
      Containers and GPU partitions do not help there.
    evidence: >-
      The deployment and routing configuration for our plan, including what happens at overload and
      on failover.
    covers: [kv-page-residue, batch-crosstalk, gpu-co-tenancy]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-39 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }
      - { framework: CSA AICM, version: "1.1.0", id: I&S-06 }

  - id: dedicated_engine_handover
    code: INF-14
    type: choice
    topic: Dedicated engine handover
    text: Can a running engine be moved from one customer to another?
    show_if: engine_tenancy is dedicated
    options:
      - { id: fresh_process, label: An engine is started for one customer and stopped afterwards }
      - { id: reassigned_warm, label: Running engines are reassigned between customers }
    help: >-
      Consider warm pools, scaling to zero and autoscaling, where a loaded engine is reused to avoid
      a cold start.
    why: >-
      An engine that changes hands without a restart still holds the last customer's KV pages and
      caches.
    evidence: The scheduler or autoscaler configuration, and the log of one scale-down.
    covers: [kv-page-residue, gpu-memory-residue]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.2" }

  - id: dedicated_end_user_cache
    code: INF-15
    type: choice
    topic: Cache between end users
    text: >-
      Inside our dedicated deployment, can we keep the prompt cache separate between our own users?
    show_if: engine_tenancy is dedicated
    options:
      - { id: separated, label: "The cache is off, or separate for each end user by default" }
      - { id: isolation_key, label: The cache is separate when the caller sends an isolation key }
      - { id: one_cache, label: "One cache serves all end users, with no way to divide it" }
    help: This is usually an isolation key or salt that we send with each request.
    why: >-
      If we serve our own customers through one deployment, they share its cache, and the timing
      risk moves to them.
    evidence: The documentation of the key, and a test with two different keys.
    covers: [prefix-cache-probe]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: AIS-14 }
      - { framework: NIST SP 800-53, version: r5, id: SC-31 }

  - id: engine_inventory
    code: INF-16
    type: table
    topic: Engines in production
    text: For each model that could serve us, which engine runs it and how large is its KV pool?
    show_if: model_hosting is one of (own, both)
    columns:
      - { id: model, label: Model, type: text }
      - { id: engine, label: Engine and version, type: text }
      - { id: context_tokens, label: Longest request accepted, type: number, unit: tokens, min: 1 }
      - { id: pool_tokens, label: Smallest KV pool, type: number, unit: tokens, min: 1 }
      - { id: disaggregated, label: Prefill and decode on separate workers, type: yes_no }
    help: >-
      One row for each model. Take the figures from running workers. Where prefill and decode
      workers differ, give the smallest pool.
    why: >-
      With versions and figures we can check your deployment against published engine flaws, now and
      when the next one appears.
    evidence: Start-up logs or metrics that show the version, context limit and pool size.
    covers: [kv-page-residue, kv-transfer-race]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SI-2 }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM03 }

  - id: kv_page_reuse
    code: INF-17
    type: choice
    topic: KV page reuse
    text: >-
      When a KV page passes from one request to the next, what stops the new request from reading
      the old contents?
    show_if: model_hosting is one of (own, both)
    options:
      - { id: single_customer, label: The engine only ever holds one customer's pages }
      - { id: zeroed, label: Pages are zeroed before they are reused }
      - id: ownership_checked
        label: Each page's owner is checked before it is read, and a mismatch stops the request
      - id: unwiped
        label: Pages are reused as they are, with no ownership check in production
        help: Choose this also if a check exists but is switched off, sampled or on trial.
      - id: stateless_only
        label: The service is stateless, and page reuse has not been examined
    help: >-
      Freeing a page does not erase it. Answer for what is switched on in production for every model
      that could serve us. Statelessness, zero retention and cache salts do not affect this memory.
    why: >-
      In 2026 a hosted model returned other customers' data because requests read pages that earlier
      requests had left behind. Nothing had to be stored for that to happen.
    evidence: >-
      The setting or code that zeroes or checks pages, with proof from a production worker that it
      is on.
    covers: [kv-page-residue]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }
      - { framework: CSA AICM, version: "1.1.0", id: I&S-06 }

  - id: kv_pool_fit
    code: INF-18
    type: choice
    topic: KV pool size
    text: Can every worker's KV pool hold the longest request that your API accepts?
    show_if: engine_tenancy is not dedicated
    options:
      - id: checked_on_deploy
        label: Every pool is large enough, and a deployment check enforces it
      - { id: checked_by_hand, label: "Every pool is large enough, as last checked by hand" }
      - { id: smaller, label: At least one pool is smaller than the longest accepted request }
      - { id: not_compared, label: The two figures have not been compared }
    help: >-
      Compare the context limit at your gateway with the pool of each prefill and decode worker, in
      tokens. The answer must agree with the figures in your table of engines.
    why: >-
      The 2026 leak began with a model that accepted 1,048,576 tokens on prefill workers that could
      hold 681,280. Requests in that gap reached a failure path that read old pages.
    evidence: Both figures for each model, and the deployment check that compares them.
    covers: [kv-page-residue]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }

  - id: kv_oversized_prompts
    code: INF-19
    type: choice
    topic: Requests that do not fit
    text: What happens to a request that the engine rejects or cannot fit into its KV pool?
    show_if: model_hosting is one of (own, both)
    options:
      - id: stopped_and_tested
        label: Stopped before any generation, as tests on every model confirm
      - id: stopped
        label: Stopped before any generation, but not every model is tested for this
      - { id: passed_on, label: "Marked as rejected or cut short, but still able to reach decode" }
      - { id: not_examined, label: What happens past the limit has not been examined }
    help: >-
      Follow the request past the first error. Does it still reach prefill or decode, and can the
      caller still receive tokens? Test just under and just over both the context limit and the pool
      size.
    why: >-
      A request that is marked as rejected but keeps running can generate from pages that it never
      wrote, and return the result as a success.
    evidence: >-
      A dated test for each model, at and beyond both limits, that shows the response body as well
      as the status code.
    covers: [kv-page-residue]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: NIST AI RMF, version: "1.0", id: MEASURE 2.7 }

  - id: kv_transfer_abort
    code: INF-20
    type: choice
    topic: Cancelled KV transfers
    text: >-
      When a request is cancelled while its KV data is moving between workers, when are its pages
      released?
    show_if: model_hosting is one of (own, both)
    options:
      - { id: no_transfer, label: KV data never moves between workers }
      - id: drained_and_tested
        label: Pages are held until transfers drain, as a disconnect test under load confirms
      - { id: drained, label: "Pages are held until transfers drain, with no such test" }
      - id: immediate
        label: Pages are released at once, while a transfer may still be in flight
      - { id: logs_only, label: "Release timing has not been examined, though logs show no errors" }
    help: >-
      This arises when prefill and decode run on separate workers. Check the behaviour of your
      engine version and transfer backend.
    why: >-
      Late network writes can land in pages that already belong to someone else. SGLang disclosed
      such a flaw in its default settings in October 2026. It leaves no trace in logs.
    evidence: >-
      The engine version and release setting, and a test that disconnects clients under load. If
      nothing is transferred, the deployment layout.
    covers: [kv-transfer-race]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: NIST SP 800-53, version: r5, id: SI-2 }

  - id: kv_offload_store
    code: INF-21
    type: choice
    topic: Offloaded KV data
    text: How is KV data protected when it is kept outside GPU memory?
    show_if: model_hosting is one of (own, both)
    options:
      - { id: no_offload, label: KV data is never kept outside GPU memory }
      - id: scoped_and_secured
        label: Keyed by customer, with expiry, and authenticated and encrypted on any network
      - id: scoped_only
        label: Keyed by customer, but without expiry or without secured transport
      - id: network_only
        label: Not keyed by customer, and protected only by the private network or host
    help: Count host memory, local disk and shared KV stores. Answer for the weakest tier.
    why: >-
      Offloaded state outlives the request and often has weaker separation than the engine. A
      private network does not separate the customers inside it.
    evidence: >-
      Each tier with its key fields, transport security and expiry, or the setting that shows
      offloading is off.
    covers: [kv-offload-store]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: NIST SP 800-53, version: r5, id: SC-8 }
      - { framework: CSA AICM, version: "1.1.0", id: AIS-14 }

  - id: cache_key_hash
    code: INF-22
    type: choice
    topic: Cache key strength
    text: How are the keys of the engine's caches computed?
    show_if: model_hosting is one of (own, both)
    options:
      - { id: no_cache, label: The engine reuses nothing between requests }
      - { id: full_key, label: A cryptographic hash or exact comparison of the full key }
      - id: partial_key
        label: A cryptographic hash or exact comparison that leaves out some fields
      - id: weak_or_unchecked
        label: A fast or unexamined hash, on the view that collisions are improbable
    help: >-
      Include caches of processed images and audio. A full key covers the customer, model, adapter,
      tokens, and media with its dimensions, and does not trust an id supplied by the caller.
    why: >-
      Two inputs with one key share a cache entry. Published flaws include a predictable hash
      (CVE-2025-25183) and an image hash that ignored dimensions (CVE-2025-46722).
    evidence: The algorithm and the list of fields in each key.
    covers: [cache-key-collision]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: AIS-14 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }

  - id: batch_isolation
    code: INF-23
    type: choice
    topic: Batching across customers
    text: How do you know that requests in one batch do not affect each other's output?
    show_if: model_hosting is one of (own, both)
    options:
      - { id: single_customer, label: A batch never holds more than one customer's requests }
      - id: mixed_tested
        label: Customers share batches, and each engine release is tested for crosstalk at peak load
      - id: mixed_tested_once
        label: Customers share batches, and crosstalk has been tested, but not for each release
      - id: mixed_untested
        label: Customers share batches, and requests are assumed to be independent
    help: >-
      With continuous batching, one GPU operation handles many requests at once. A suitable test
      runs accounts side by side at peak batch size and searches each output for the others'
      strings.
    why: >-
      An indexing or buffer bug in a kernel can mix requests that are independent by design, and may
      show only under load.
    evidence: The batching configuration, or dated results of the test at peak load.
    covers: [batch-crosstalk]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-39 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }

  - id: moe_routing
    code: INF-24
    type: choice
    topic: Expert routing
    text: In mixture-of-experts models, can one request's tokens displace another's?
    show_if: engine_tenancy is not dedicated
    options:
      - { id: no_moe, label: No mixture-of-experts model is served }
      - { id: dropless, label: Routing never drops or reroutes tokens for lack of capacity }
      - { id: capacity_limited, label: Requests in a batch compete for expert capacity }
      - id: left_to_model_maker
        label: Routing is left to the model's maker and has not been examined
    help: >-
      This happens when each expert has a fixed capacity for a batch and drops or reroutes the
      excess. It is a setting of your engine as well as a property of the model.
    why: >-
      Researchers recovered prompts this way from a small laboratory model. Routing that drops no
      tokens closes that path.
    evidence: The routing and capacity settings of each such model.
    covers: [moe-routing]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-31 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }

  - id: speculative_drafts
    code: INF-25
    type: choice
    topic: Speculative decoding drafts
    text: If you use speculative decoding, where do the draft tokens come from?
    show_if: model_hosting is one of (own, both)
    options:
      - { id: not_used, label: Speculative decoding is not used }
      - id: no_shared_data
        label: From the same customer's text, or a model built without customer data
      - { id: pooled_traffic, label: From a store or model fed by several customers' traffic }
      - id: not_examined
        label: The source has not been examined, since the output is identical
    help: >-
      Drafts may come from a small model, from the request itself, or from a store of earlier text.
      Say whether customer traffic feeds that model or store.
    why: >-
      The final output is the same either way, but research shows that the pattern of accepted
      drafts can reveal what the draft store holds.
    evidence: The speculative decoding settings, and the origin of the draft model or store.
    covers: [speculative-decoding]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-31 }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM02 }

  - id: engine_patch_days
    code: INF-26
    type: number
    topic: Time to patch engines
    text: >-
      Within how many days do you deploy a published fix for an isolation flaw in your engine, GPU
      driver or container runtime?
    show_if: model_hosting is one of (own, both)
    unit: days
    min: 0
    max: 3650
    help: >-
      Give the longest time that you took in the last 12 months, or your committed limit if there
      was no such fix. Count fixes with a low severity score or no CVE.
    why: >-
      Isolation flaws are often rated low or filed as ordinary bugs, so a process that patches only
      critical CVEs misses them.
    evidence: The publication and deployment dates of your last three such fixes.
    covers: [kv-transfer-race, cache-key-collision, gpu-memory-residue, container-escape]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SI-2 }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM03 }
