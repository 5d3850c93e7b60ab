# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: inference_caches
title: Caches
help: >-
  A prompt cache (prefix cache) keeps the model's state for the start of a prompt, so that a later
  request that begins the same way is faster. Count caches at your model providers too.
questions:
  - id: cache_scope
    code: INF-09
    type: choice
    topic: Prompt cache scope
    text: Who can hit a prompt cache entry that our request created?
    options:
      - { id: no_cache, label: "Nobody, because prompts are not cached anywhere" }
      - { id: per_tenant, label: "Only the same customer, or a narrower group within it" }
      - { id: caller_key, label: "Any customer, unless the caller sends an isolation key" }
      - id: routing_hint
        label: Any customer who reaches the same server, steered by a routing hint
      - { id: all_tenants, label: "Any customer, whether the cache holds text or only tensors" }
    help: >-
      A cache of tensors counts as much as a cache of text. Several serving engines cache across all
      callers unless told otherwise, so check the running configuration. A header that only steers
      requests to one server does not set a scope.
    why: >-
      A faster reply or a count of cached tokens confirms a guess at someone else's prompt. A 2025
      audit found seven providers that shared caches across all their users.
    evidence: >-
      A test in which one account sends a long prompt and a second repeats it, with latency and
      cached-token counts for both. If nothing is cached, the setting that turns caching off.
    covers: [prefix-cache-probe]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: AIS-14 }
      - { framework: NIST SP 800-53, version: r5, id: SC-31 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }

  - id: cache_scope_enforcement
    code: INF-10
    type: choice
    topic: Cache scope enforcement
    text: How is that cache scope enforced?
    show_if: cache_scope is not no_cache
    options:
      - id: every_endpoint
        label: The server sets a secret salt or separate partition on every endpoint
        help: >-
          A separate engine, or a separate cache scope at the model provider, counts as a partition.
      - id: some_endpoints
        label: The server sets it, but only some endpoints have been checked
      - { id: caller_supplied, label: It depends on a value that the caller sends or could guess }
      - { id: not_enforced, label: Nothing separates customers in the cache }
    help: >-
      A salt is a value mixed into the cache key so that equal prompts from different customers do
      not match. Check every route: chat, completions, embeddings, batch, and the later turns of a
      tool call.
    why: A salt that can be guessed, or that one endpoint drops, leaves the cache open to probing.
    evidence: Where the salt or partition is set, and a two-account test for each endpoint.
    covers: [prefix-cache-probe]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: AIS-14 }
      - { framework: NIST SP 800-53, version: r5, id: SC-31 }

  - id: cache_lifetime
    code: INF-11
    type: choice
    topic: Prompt cache lifetime
    text: What is the longest that a prompt cache entry can survive after its last use?
    show_if: cache_scope is not no_cache
    options:
      - { id: one_hour, label: One hour or less }
      - { id: one_day, label: "More than an hour, up to 24 hours" }
      - { id: longer, label: A fixed limit of more than 24 hours }
      - { id: no_maximum, label: No stated maximum }
    help: >-
      Give the enforced maximum across GPU memory, host memory and disk, not the typical or
      guaranteed minimum time.
    why: >-
      "Zero retention" often leaves caches out. Their lifetime is how long our prompts stay within
      reach of a fault.
    evidence: The expiry setting for each cache tier, or your provider's written maximum.
    covers: [prefix-cache-probe, kv-offload-store]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: AIS-14 }
      - { framework: NIST SP 800-53, version: r5, id: SI-12 }

  - id: response_cache_scope
    code: INF-12
    type: choice
    topic: Answer cache scope
    text: Can an answer that was cached for one customer be returned to another?
    show_if: inference_features includes response_cache
    options:
      - { id: partitioned, label: "Each customer has its own partition, chosen before any lookup" }
      - id: filtered
        label: One index is searched, and other customers' matches are filtered out
      - { id: generic_shared, label: Answers judged to be generic are shared between customers }
      - { id: shared, label: Any matching prompt gets the stored answer }
    help: >-
      In a semantic cache, what matters is whether the customer is chosen before the similarity
      search or filtered out after it.
    why: >-
      An answer cache hands over the text itself. No classifier can reliably tell that an answer is
      generic and holds nothing from the prompt behind it.
    evidence: >-
      The fields of the cache key, and a test in which a second account sends a paraphrase of the
      first account's prompt.
    covers: [response-cache]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: AIS-14 }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM02 }
