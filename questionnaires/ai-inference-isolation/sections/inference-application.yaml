# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: inference_application
title: Gateway, retrieval, agents and fine-tunes
help: The software around the model can mix customers up as easily as the engine can.
questions:
  - id: response_matching
    code: INF-41
    type: choice
    topic: Matching replies to requests
    text: What stops a reply from being delivered to the wrong caller?
    options:
      - id: matched_and_tested
        label: >-
          Replies are matched to their request or connections never reused, as cancellation tests
          confirm
      - id: matched
        label: Replies are matched to their request or connections never reused, with no such test
      - id: discarded_only
        label: Connections are discarded after a cancellation, but replies are not matched
      - id: encryption_only
        label: Traffic is encrypted, and connection handling is left to library defaults
    help: >-
      Think of pooled connections to engines, providers, proxies and caches, and of a caller who
      disconnects halfway through a stream.
    why: >-
      A pooled connection that falls out of step gives each caller the previous reply. This kind of
      fault caused disclosed incidents at large providers in 2023 and 2025, and encryption does not
      prevent it.
    evidence: The matching or connection-handling code, and a test that cancels requests under load.
    covers: [response-misrouting]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: NIST SP 800-53, version: r5, id: SC-8 }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM02 }

  - id: stream_padding
    code: INF-42
    type: choice
    topic: Stream padding
    text: Do you hide the size and timing of tokens in streamed replies?
    ask_when: buyer.sensitive_data is yes
    options:
      - id: by_default
        label: Streams are padded or batched by default, or replies are never streamed
      - { id: on_request, label: The customer can turn on padding or turn off streaming }
      - { id: tls_only, label: "Tokens are streamed as they come, protected by TLS alone" }
    help: Measures include random padding and sending several tokens at a time.
    why: >-
      Research shows that someone who watches encrypted traffic can infer a conversation's topic
      from packet sizes and timing. Known measures reduce this but do not remove it.
    evidence: The default settings, and a capture that shows packet sizes.
    covers: [stream-shape]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-31 }
      - { framework: NIST SP 800-53, version: r5, id: SC-8 }

  - id: stored_object_checks
    code: INF-43
    type: choice
    topic: Access to stored objects
    text: When a saved prompt, file, response or job is requested, how is its owner checked?
    show_if: inference_features includes stored_objects
    options:
      - id: checked_and_tested
        label: Ownership is checked on every read, and tested across accounts on every endpoint
      - id: checked
        label: Ownership is checked on every read, without tests on every endpoint
      - { id: authenticated_only, label: "Callers are authenticated, and knowing an id is enough" }
    help: Include listing, download links, exports and the results of batch jobs.
    why: >-
      Authentication shows who is calling, not what they own. Without an ownership check, any
      customer who learns an id can fetch another's data.
    evidence: For each endpoint, a test in which one account requests another's object.
    covers: [stored-object-access]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: AC-3 }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM02 }

  - id: vector_store_separation
    code: INF-44
    type: choice
    topic: Vector store separation
    text: What keeps our documents and embeddings out of another customer's search results?
    show_if: inference_features includes retrieval
    options:
      - id: separate_index
        label: Each customer has its own index or namespace, chosen from the credential
      - id: database_policy
        label: One index, with a customer policy that the database enforces
      - id: application_filter
        label: One index, with a filter that the application adds to each query
      - id: not_separated
        label: One index with no separation, since embeddings are treated as anonymous
    help: Ask what a query would return if the application forgot its filter.
    why: >-
      A filter can be omitted or injected into. Embeddings are not anonymous, and the source text is
      usually stored beside them.
    evidence: The index layout or database policy.
    covers: [vector-store]
    refs:
      - { framework: OWASP AISVS, version: "1.0", id: "8.1.1" }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM08 }

  - id: vector_store_tests
    code: INF-45
    type: multi_choice
    topic: Retrieval tests
    text: Which tests do you run on retrieval for each release?
    show_if: inference_features includes retrieval
    options:
      - id: planted_document
        label: A document planted in one account is searched for from another
      - { id: filter_injection, label: Crafted filters and metadata try to widen a search }
      - { id: deletion, label: A deleted document is confirmed gone from the index }
      - { id: no_tests, label: None of these tests, exclusive: true }
    help: Tick only tests that run automatically, or that a release checklist requires.
    why: >-
      A break in retrieval isolation raises no error. It only makes answers better informed than
      they should be.
    evidence: The latest results.
    covers: [vector-store]
    refs:
      - { framework: OWASP AISVS, version: "1.0", id: "8.1.1" }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM08 }
      - { framework: NIST AI RMF, version: "1.0", id: MEASURE 2.7 }

  - id: agent_credentials
    code: INF-46
    type: choice
    topic: Tool credentials
    text: With whose credentials does an agent call a tool?
    show_if: inference_features includes agents
    options:
      - { id: per_user, label: A token limited to the requesting user }
      - { id: per_customer, label: A credential limited to the customer }
      - id: shared_credential
        label: A credential that spans customers, with permissions inherited in the application
    help: >-
      Include connectors and MCP servers. Describe what the tool receives, not what the user signed
      in with.
    why: >-
      A tool with a shared credential can read every customer's data, and only the agent's own
      bookkeeping holds it back.
    evidence: >-
      The token scopes, and a test in which two accounts use the same tool at the same moment.
    covers: [agent-tools]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: AIS-11 }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM06 }
      - { framework: NIST SP 800-53, version: r5, id: AC-3 }

  - id: agent_sandbox
    code: INF-47
    type: choice
    topic: Tool sandbox reuse
    text: Are tool sandboxes or tool-server sessions reused between customers?
    show_if: inference_features includes agents
    options:
      - { id: fresh, label: "Each session gets new ones, destroyed afterwards" }
      - { id: per_customer, label: "They are reused, but only within one customer" }
      - { id: cleaned, label: They are reused between customers after a clean-up }
      - { id: shared, label: One instance holds state for several customers at once }
    help: >-
      Count code interpreters, browsers, working directories, and MCP server or transport objects.
    why: Files, cookies and pending replies stay behind in anything that is reused.
    evidence: The configuration that creates and destroys them, and a concurrent two-account test.
    covers: [agent-tools]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: AIS-13 }
      - { framework: CSA AICM, version: "1.1.0", id: AIS-11 }
      - { framework: NIST SP 800-53, version: r5, id: SC-39 }

  - id: adapter_ownership
    code: INF-48
    type: choice
    topic: Fine-tune ownership
    text: How do you make sure that a fine-tune or adapter serves only the customer who owns it?
    show_if: inference_features includes fine_tunes
    options:
      - id: checked_each_call
        label: Ownership is checked on every call, against an id that is never reused
      - id: private_by_name
        label: Fine-tunes are unlisted, and selected by name with no check on each call
    help: >-
      Consider two customers who choose the same name, and a caller who names a fine-tune that is
      not theirs.
    why: >-
      A fine-tune can repeat its training data. Leaving it out of a public list does not stop a
      request from reaching it.
    evidence: >-
      A test in which two accounts create fine-tunes with the same name and call each other's.
    covers: [adapter-mixup]
    refs:
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }
      - { framework: NIST SP 800-53, version: r5, id: AC-3 }

  - id: adapter_cache_key
    code: INF-49
    type: choice
    topic: Fine-tunes in cache keys
    text: Can state that was cached under one fine-tune be reused under another?
    show_if: inference_features includes fine_tunes
    options:
      - id: separated
        label: Every cache key includes a unique adapter id, or no cache is shared
      - { id: name_only, label: Cache keys include only a name that can be repeated or reused }
      - id: not_in_key
        label: The adapter is missing from a cache key, or this has not been examined
    help: >-
      Check the prompt cache and any external KV store. If another company serves your fine-tunes,
      ask it.
    why: >-
      If the cache key lacks the adapter's identity, a request can continue from state that another
      customer's adapter computed.
    evidence: The fields of the cache key, and a test with one prompt and two adapters.
    covers: [adapter-mixup, cache-key-collision]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: AIS-14 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }
