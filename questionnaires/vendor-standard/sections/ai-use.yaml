# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: ai_use
title: AI models
help: >-
  We ask every vendor, because AI features are often added to products that were bought for
  something else.
questions:
  - id: ai_processing
    code: VS-07
    type: yes_no
    topic: Our data reaches an AI model
    text: Does any of our data reach an AI model, whether you or another company runs it?
    help: >-
      Count language, image, speech and embedding models, in the product and behind it: search,
      summaries, moderation, support tools and assistants that your staff use on customer data.
      Count features that are on by default or that any of our users can turn on.
    why: >-
      A model is one more place where our data is processed, often by another company and beside
      other customers' data.
    evidence: A data-flow diagram, or a statement from the person responsible for the product.
    refs:
      - { framework: NIST AI RMF, version: "1.0", id: MAP 4.1 }
      - { framework: NIST AI RMF, version: "1.0", id: GOVERN 6.1 }
      - { framework: ISO 42001, version: "2023", id: A.10.3 }
    equivalents:
      - { framework: HECVAT, version: "4.1.4", id: DPAI-01, answers: { yes: yes } }

  - id: ai_models
    code: VS-08
    type: table
    topic: Models and providers
    text: Which models does it reach, who runs each, and since when?
    show_if: ai_processing is yes
    columns:
      - { id: provider, label: Provider, type: text }
      - { id: model, label: Model, type: text }
      - id: purpose
        label: Purpose
        type: choice
        options:
          - { id: inference, label: Running an AI model (inference) }
          - { id: model_training, label: Training or tuning an AI model }
      - { id: since, label: In use since, type: date }
      - { id: until, label: In use until, type: date }
    help: >-
      One row for each provider and model, with the model's exact name. The provider is the company
      that runs the model, which may not be its maker; name yourself for a model that you run.
      Include fallbacks and models that you stopped using in the last 24 months. Leave "In use
      until" empty for those still in use.
    why: >-
      When a provider discloses a leak in one model between two dates, this list tells us whether
      our data was there.
    evidence: Your routing configuration and its history of changes.
    refs:
      - { framework: NIST AI RMF, version: "1.0", id: MANAGE 3.1 }
      - { framework: NIST AI RMF, version: "1.0", id: GOVERN 6.2 }
      - { framework: CSA AICM, version: "1.1.0", id: DSP-13 }

  - id: ai_feature_changes
    code: VS-09
    type: choice
    topic: New uses of AI
    text: What happens before a new feature or internal tool sends our data to an AI model?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes
    options:
      - id: opt_in
        label: By contract, a new use stays off until the customer's administrator turns it on
      - id: notice
        label: By contract, the customer gets at least 30 days' notice and can refuse
      - id: no_notice
        label: A new use can start with under 30 days' notice, or with no way to refuse
    help: >-
      Answer even if you use no AI today. This is about new uses, not a change of provider for an
      existing one.
    why: >-
      This assessment describes today's service. One release could send our data somewhere that it
      never looked at.
    evidence: The wording of the term, and the announcement of your latest such feature.
    refs:
      - { framework: NIST AI RMF, version: "1.0", id: GOVERN 6.1 }
      - { framework: ISO 27001, version: "2022", id: A.5.22 }
      - { framework: ISO 42001, version: "2023", id: A.10.4 }
