# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: inference_architecture
title: How the service is built
help: >-
  These answers decide which questions follow. A customer is one contracting organisation; "we" and
  "our" mean the customer that sent you this form.
questions:
  - id: model_hosting
    code: INF-01
    type: choice
    topic: Who runs the models
    text: Who runs the models that would process our data?
    options:
      - { id: own, label: The vendor runs every model itself }
      - { id: upstream, label: "Other companies run every model, and the vendor calls them" }
      - { id: both, label: The vendor runs some models and calls other companies for the rest }
    help: >-
      You run a model if you control the serving engine, the program that loads the model and
      answers requests, even on rented GPUs. Calling another company's API or managed endpoint is
      not running it. Count fallback, embedding and moderation models.
    why: >-
      Whoever runs the engine controls the memory in which prompts sit. The answer tells us which
      controls are yours and which rest with a supplier.
    evidence: A data-flow diagram from your API to each model, and your current subprocessor list.
    covers: [upstream-provider]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }
      - { framework: NIST AI RMF, version: "1.0", id: MAP 4.1 }
      - { framework: ISO 42001, version: "2023", id: A.10.2 }

  - id: inference_features
    code: INF-02
    type: multi_choice
    topic: Features of the service
    text: Which of these does the service include?
    options:
      - { id: conversations, label: Conversation history or memory kept between requests }
      - { id: stored_objects, label: "Saved prompts, files, responses or batch jobs" }
      - id: response_cache
        label: A cache of finished answers
        help: Exact-match or semantic, including one in a gateway or CDN.
      - { id: retrieval, label: "Search over customer documents (RAG, embeddings)" }
      - id: agents
        label: Agents, tool calls or code execution run by the service
        help: >-
          Includes MCP servers and connectors. Returning a tool call for our own code to run does
          not count.
      - { id: fine_tunes, label: Customer fine-tunes or adapters }
      - { id: customer_code, label: "Models, containers or jobs uploaded by customers" }
      - { id: confidential_computing, label: Confidential computing (hardware enclaves) }
      - { id: plain_inference, label: "None of these, only requests and replies", exclusive: true }
    help: >-
      Tick what is switched on for us or can be. Tick fine-tunes and customer code if any customer
      can use them on systems that also serve us: a neighbour's upload matters as much as our own.
    why: >-
      Each of these keeps or runs something on behalf of a customer, and so opens a path between
      customers that a plain request and reply does not.
    evidence: >-
      The API reference or feature list for our plan, complete enough to show that whatever you left
      unticked is absent.
    refs:
      - { framework: NIST AI RMF, version: "1.0", id: MAP 4.1 }
      - { framework: CSA AICM, version: "1.1.0", id: I&S-06 }

  - id: inference_answer_scope
    code: INF-03
    type: choice
    topic: Reach of the answers
    text: Will your answers hold for every model, region and sales channel that could serve us?
    options:
      - id: all_deployments
        label: The answers hold for every deployment, or describe the weakest
      - id: some_deployments
        label: The answers hold for some deployments, and others may be weaker
    help: >-
      Where deployments differ, the simplest course is to answer each question for the weakest one.
      Include previews, newly launched models and access through a cloud marketplace.
    why: >-
      Isolation is set per deployment. One newly launched model can lack a check that all the others
      have, and cache scope can change with the sales channel.
    evidence: The list of models, regions and channels that you had in mind.
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: I&S-06 }
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }

  - id: inference_scope_exceptions
    code: INF-04
    type: text
    topic: Deployments not covered
    text: Which deployments do your answers not cover, and how do they differ?
    show_if: inference_answer_scope is some_deployments
    help: Name each model, region or channel, and say whether it can be blocked for our account.
    why: We can keep our data away from a weaker deployment only if we know which one it is.
    evidence: The setting that restricts an account to named models and regions.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }
