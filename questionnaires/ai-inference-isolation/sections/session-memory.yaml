# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: session_memory
title: Session memory
help: >-
  Session memory is what you keep from a conversation so that a later request can use it. The
  working memory of the serving engine and prompt caches have their own sections.
questions:
  - id: shared_session_memory
    code: INF-05
    type: yes_no
    topic: Shared session memory
    text: Does your platform use shared inference session memory across customers?
    help: >-
      Answer yes if one process, cache or database holds conversation history, summaries or
      remembered facts for more than one customer, even when it is partitioned. Answer no if you
      keep none, or if each customer has a store of its own.
    why: >-
      Where customers' sessions sit side by side, one wrong key or missing filter puts one
      customer's conversation into another's prompt.
    evidence: >-
      A list of every place that holds session state, with who shares it. If you keep none, the
      design document that shows this.
    covers: [session-state]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: CSA AICM, version: "1.1.0", id: I&S-06 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }

  - id: session_memory_controls
    code: INF-06
    type: multi_choice
    topic: Session memory controls
    text: Which technical controls prevent cross-tenant exposure of that session memory?
    show_if: shared_session_memory is yes
    options:
      - id: tenant_key
        label: Every key includes the customer, taken from the authenticated credential
      - id: store_enforced
        label: The store itself refuses reads across customers
        help: For example row-level security, or separate credentials for each customer.
      - { id: tenant_encryption, label: Each customer's memory is encrypted under its own key }
      - id: two_account_tests
        label: Automated tests try to read one account's session from another
      - id: logical_only
        label: Sessions are logically separated, with none of these controls
        exclusive: true
    help: >-
      Tick only what is enforced in production for every customer today. Policies, staff training
      and plans are not technical controls.
    why: >-
      "Logically separated" can describe anything from a database policy to a naming habit. We need
      to know what stops a read when the application has a bug.
    evidence: >-
      The code or configuration behind each control, and the latest result of a two-account test.
    covers: [session-state]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: AC-3 }
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: CSA AICM, version: "1.1.0", id: I&S-06 }

  - id: session_memory_design
    code: INF-07
    type: text
    topic: Session memory design
    text: What would have to fail for one customer's session memory to reach another?
    show_if: shared_session_memory is yes
    help: >-
      In a few sentences, follow one read from the credential to the store, and name each check on
      the way.
    why: This shows whether the controls are independent, or all rest on the same line of code.
    evidence: A design note or threat model for the session store.
    covers: [session-state]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: NIST AI RMF, version: "1.0", id: MEASURE 2.7 }

  - id: session_lookup
    code: INF-08
    type: choice
    topic: Conversation lookup
    text: How is a conversation's history found when a request arrives?
    show_if: inference_features includes conversations
    options:
      - { id: account_and_user, label: "By authenticated customer and user, with no default id" }
      - { id: account, label: "By authenticated customer and conversation id, with no default id" }
      - { id: default_fallback, label: A missing id falls back to a default that customers share }
      - { id: id_only, label: "By conversation id alone, in a store that customers share" }
    help: >-
      Think of two callers who send the same conversation id, and of one who sends none. Some
      frameworks fall back to a default id that everyone shares.
    why: >-
      A shared or default conversation id merges the histories of strangers with no attack at all.
    evidence: A test in which two accounts use the same conversation id, and one that omits it.
    covers: [session-state]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: AC-3 }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM02 }
