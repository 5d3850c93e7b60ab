# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: contract_isolation_terms
title: Isolation between customers
help: >-
  Inference is the running of a model on our input. It often shares processes, memory and caches
  between customers even where their stored data is kept apart.
questions:
  - id: contract_content_definition
    code: CON-05
    type: choice
    topic: Content that is protected
    text: Which of our content does the vendor have to keep confidential?
    options:
      - { id: with_derived, label: "Inputs, outputs and data derived from them" }
      - { id: inputs_and_outputs, label: "Inputs and outputs, but not data derived from them" }
      - id: part_only
        label: Only some inputs or outputs, such as personal, stored or marked data
      - { id: not_confidential, label: "None, as there is no duty of confidence over our content" }
    help: >-
      Derived data includes embeddings, cached model state and fine-tuned weights. Check that a
      definition of usage data or service data does not take it back out.
    why: >-
      What leaks from a model server may be cached state or generated text, and neither is a file
      that we uploaded.
    evidence: The definitions of customer data, confidential information and usage data.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.20 }
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM02 }

  - id: contract_isolation
    code: CON-06
    type: choice
    topic: Isolation during inference
    text: >-
      Does the contract guarantee that our content is isolated from other customers' during
      inference?
    options:
      - id: express
        label: The contract expressly covers isolation during inference or processing
      - id: general_separation
        label: The contract promises to separate customer data, without saying at which stages
      - { id: stored_data_only, label: The contract promises separation of stored data only }
      - { id: no_guarantee, label: The contract has only general security or confidentiality terms }
    help: >-
      A promise of engines that serve only us is an express term. Encryption, zero retention, a ban
      on training, an audit certificate and reserved capacity are not promises of isolation.
    why: >-
      A vendor can keep every promise about storage and training while its model server hands our
      prompt to someone else.
    evidence: The wording of the term.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: CSA AICM, version: "1.1.0", id: I&S-06 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }

  - id: contract_isolation_duty
    code: CON-07
    type: choice
    topic: Force of the isolation term
    text: What kind of obligation is that term?
    show_if: contract_isolation is one of (express, general_separation)
    options:
      - id: result
        label: A duty or warranty that is broken if our content reaches another customer
      - { id: named_controls, label: A duty to maintain named isolation controls }
      - id: efforts
        label: A duty only to use reasonable efforts, or measures designed to isolate
      - { id: disclaimed, label: "A description only, or a promise that a disclaimer overrides" }
    help: >-
      Suppose that a software fault leaks our prompt and nobody was careless. Read the term together
      with any "as is" wording for AI features.
    why: >-
      Under a duty of effort we would have to show that the vendor fell short, using facts that only
      it holds.
    evidence: The term, and every disclaimer that applies to it.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.20 }
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }

  - id: contract_isolation_reach
    code: CON-08
    type: multi_choice
    topic: Reach of the isolation term
    text: Which of these does the term reach?
    show_if: contract_isolation is express
    options:
      - id: working_memory
        label: The model's working memory, including GPU memory and KV caches
      - { id: caches, label: Prompt and response caches }
      - { id: delivery, label: Batching of requests and delivery of replies }
      - { id: session_memory, label: Conversation history and other session memory }
      - { id: none_clearly, label: None of them clearly, exclusive: true }
    help: >-
      Tick each one that is named or plainly within general words, such as "at every stage of
      processing". A KV cache is the state that a model keeps for each token, from which a prompt
      can resurface.
    why: >-
      Each is a separate way for content to cross between customers, and a closed list leaves out
      whatever it does not name.
    evidence: The term and its exceptions.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: CSA AICM, version: "1.1.0", id: AIS-14 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }
