# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: upstream_providers
title: Model providers
help: >-
  For those who send data to a model that another company runs. We do not ask about the inside of
  that company's engines, only about what you choose, configure and agree with it.
questions:
  - id: upstream_provider_list
    code: INF-34
    type: table
    topic: Model providers used
    text: Which companies could receive our data to run a model?
    show_if: model_hosting is one of (upstream, both)
    columns:
      - { id: provider, label: Provider, type: text }
      - { id: model, label: Model, type: text }
      - { id: region, label: Region, type: text }
      - { id: since, label: In use since, type: date }
      - { id: fallback, label: Fallback only, type: yes_no }
    help: >-
      One row for each provider and model. Include fallbacks and, if you use a router, the providers
      behind it.
    why: >-
      When a provider discloses a leak, we need to know within hours whether our data went to that
      model, and since when.
    evidence: Your subprocessor list and routing configuration.
    covers: [upstream-provider]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: DSP-13 }
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }
      - { framework: ISO 27001, version: "2022", id: A.5.21 }

  - id: upstream_tenant_scope
    code: INF-35
    type: choice
    topic: Separation at the provider
    text: How are your customers kept apart at your model providers?
    show_if: model_hosting is one of (upstream, both)
    options:
      - id: separate_accounts
        label: Each customer has its own account, project or key, which the provider isolates
      - id: isolation_key
        label: One account, with a secret key for each customer that the provider's cache honours
      - id: nothing_kept
        label: One account, with caching and stored state turned off at the provider
      - { id: one_account, label: "One account, in which the provider cannot keep customers apart" }
    help: >-
      A provider separates its own customers, and you are one of them. Separate API keys help only
      if the provider scopes its cache by key. A user id sent for abuse tracking or routing is not a
      scope. Answer for the weakest provider.
    why: >-
      Behind one upstream account, all your customers are a single tenant and share its caches,
      whatever the provider promises between accounts.
    evidence: >-
      The provider's statement of its cache scope, and a cache-hit test between two of your own
      customer accounts.
    covers: [upstream-provider, prefix-cache-probe]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: I&S-06 }
      - { framework: CSA AICM, version: "1.1.0", id: AIS-14 }
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }

  - id: upstream_pinning
    code: INF-36
    type: choice
    topic: Choice of provider
    text: Can our requests go to a provider that we were not told about?
    show_if: model_hosting is one of (upstream, both)
    options:
      - id: pinned_with_notice
        label: Only listed providers are used, and customers get notice before a change
      - id: pinned
        label: Only listed providers are used, but the list can change without prior notice
      - { id: dynamic, label: A router or fallback can choose providers that are not listed }
    help: Consider outages, rate limits, and routers that pick the cheapest or fastest provider.
    why: An assessment of your providers is worth little if a fallback can send our data elsewhere.
    evidence: The allow-list in your routing configuration, and the contract term on changes.
    covers: [upstream-provider]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: DSP-14 }
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }
      - { framework: ISO 27001, version: "2022", id: A.5.22 }

  - id: upstream_data_terms
    code: INF-37
    type: choice
    topic: Provider data terms
    text: What may your model providers do with our prompts and outputs?
    show_if: model_hosting is one of (upstream, both)
    options:
      - { id: no_training_no_retention, label: "No training and no retention, by contract" }
      - id: no_training_short_retention
        label: No training and at most 30 days' retention, by contract
      - id: no_training_long_retention
        label: No training by contract, but longer or open-ended retention
      - id: may_train
        label: At least one provider may train on it, or its terms have not been checked
    help: >-
      Answer for the weakest provider, under the terms and settings that apply to your account
      today.
    why: >-
      Your own promises on retention and training mean little unless everyone who receives the data
      is bound too.
    evidence: >-
      The terms of each provider, and the account setting or approval for any zero-retention
      arrangement.
    covers: [upstream-provider, training-on-data, logs-and-review]
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: DSP-13 }
      - { framework: ISO 27001, version: "2022", id: A.5.20 }
      - { framework: ISO 42001, version: "2023", id: A.10.3 }

  - id: upstream_assurance
    code: INF-38
    type: choice
    topic: Assurance from providers
    text: What do you hold from each model provider about isolation between its customers?
    show_if: model_hosting is one of (upstream, both)
    options:
      - id: engine_evidence
        label: Answers or test results on KV pages, batches and caches, under 12 months old
      - id: written_commitment
        label: A written commitment that customers are isolated during inference
      - { id: audit_report_only, label: "A general audit report or certificate, such as SOC 2" }
      - { id: nothing, label: Nothing that addresses isolation }
    help: >-
      An audit report counts as test results only if it describes tests of inference isolation.
      Answer for the weakest provider.
    why: Our data sits in their engines. Audit reports seldom reach KV pages, batches or caches.
    evidence: >-
      The answers, test summary or contract term of each provider, with the date on which you
      reviewed it.
    covers: [upstream-provider]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SR-6 }
      - { framework: NIST AI RMF, version: "1.0", id: MANAGE 3.1 }
      - { framework: ISO 27001, version: "2022", id: A.5.22 }

  - id: upstream_notice_flow
    code: INF-39
    type: choice
    topic: Notice from providers
    text: If a model provider exposes our data, how does the news reach us?
    show_if: model_hosting is one of (upstream, both)
    options:
      - id: fixed_hours
        label: Providers must report within fixed hours, and the vendor must pass it on
      - id: undue_delay
        label: Providers must report without undue delay, and the vendor must pass it on
      - id: not_passed_on
        label: Providers must report, but the vendor has no duty to pass it on
      - { id: no_duty, label: At least one provider has no duty to report }
    help: >-
      There are two links: the provider must tell you, and you must tell us. Answer for the weakest
      provider.
    why: >-
      We have no contract with your providers. If either link is missing, we may learn of a leak
      from the press.
    evidence: >-
      The notice term in each provider contract, and the term in ours that covers their incidents.
    covers: [upstream-provider]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SR-8 }
      - { framework: NIST SP 800-53, version: r5, id: IR-6(3) }
      - { framework: CSA AICM, version: "1.1.0", id: SEF-08 }

  - id: upstream_request_records
    code: INF-40
    type: choice
    topic: Records of provider use
    text: >-
      If a provider named a model and a range of dates, could you tell which of our requests went
      there?
    show_if: model_hosting is one of (upstream, both)
    options:
      - id: six_months
        label: Requests can be traced to provider and model for at least six months
      - id: shorter
        label: Requests can be traced to provider and model for less than six months
      - { id: not_recorded, label: The provider and model of a request are not recorded }
    help: >-
      This needs the customer, provider, model and time of each request. It does not need the
      content.
    why: >-
      A disclosure can come many weeks after the exposure began, by which time short-lived logs are
      gone.
    evidence: A sample record with its retention period.
    covers: [upstream-provider]
    refs:
      - { framework: NIST AI RMF, version: "1.0", id: GOVERN 6.2 }
      - { framework: NIST SP 800-53, version: r5, id: IR-6(3) }
