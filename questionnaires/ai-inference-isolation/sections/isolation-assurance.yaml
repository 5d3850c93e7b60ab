# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: isolation_assurance
title: Testing and assurance
help: >-
  These questions apply whoever runs the models: a test through your own API also exercises your
  providers.
questions:
  - id: isolation_standard_parity
    code: INF-55
    type: choice
    topic: Standard for inference isolation
    text: Is inference held to the same isolation standard as your storage and databases?
    options:
      - id: same_standard
        label: One written standard covers inference, storage and databases alike
      - id: known_gaps
        label: The standard covers inference, with recorded exceptions and dates to close them
      - { id: storage_only, label: "The standard covers storage and databases, but not inference" }
      - { id: no_standard, label: There is no written standard for separating customers }
    help: >-
      The same standard means that one written rule on separating customers names the inference
      path, and requires the same design review, testing and incident severity for it. If others run
      your models, answer for your gateway and how you use them.
    why: >-
      Mature controls on stored data often stop short of inference, which is run as a performance
      problem although it handles the same data in the clear.
    evidence: The section of your standard that names inference, and the last review held under it.
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: I&S-06 }
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }
      - { framework: ISO 27001, version: "2022", id: A.5.23 }

  - id: isolation_canary_tests
    code: INF-56
    type: choice
    topic: Cross-customer canary tests
    text: How often do you test that one customer's content cannot appear in another's output?
    options:
      - { id: continuous, label: "At least daily in production, on every model" }
      - { id: each_release, label: "Before each release or change of model, on every model" }
      - { id: occasional, label: "From time to time, or on some models only" }
      - id: status_only
        label: Tests check errors, speed or quality, but never look for another account's content
    help: >-
      In a canary test, one account sends unique strings and a second account's outputs are searched
      for them. It counts as regular only if it covers every model that could serve us.
    why: >-
      A leaking service can return a success code at normal speed. Only a test that reads the output
      will notice.
    evidence: The latest dated run, with the models covered and the number of requests.
    covers: [kv-page-residue, batch-crosstalk, response-misrouting]
    refs:
      - { framework: NIST AI RMF, version: "1.0", id: MEASURE 2.7 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }

  - id: isolation_canary_conditions
    code: INF-57
    type: multi_choice
    topic: Conditions of canary tests
    text: Under which conditions do those tests run?
    show_if: isolation_canary_tests is not status_only
    options:
      - { id: over_limit, label: Prompts at and beyond the length limit }
      - { id: concurrent, label: "Several accounts at once, under load" }
      - { id: cancelled, label: Requests cancelled halfway }
      - { id: repeated_prefix, label: "The same prompt from two accounts, to detect cache hits" }
      - { id: ordinary_only, label: Ordinary requests only, exclusive: true }
    help: Tick each condition that the tests create on purpose.
    why: Known leaks appeared on failure paths and under load, where an ordinary request never goes.
    evidence: The test plan or code.
    covers: [kv-page-residue, kv-transfer-race, batch-crosstalk, prefix-cache-probe]
    refs:
      - { framework: NIST AI RMF, version: "1.0", id: MEASURE 2.7 }
      - { framework: NIST SP 800-53, version: r5, id: SC-4 }

  - id: isolation_independent_test
    code: INF-58
    type: choice
    topic: Independent isolation test
    text: Has an independent party tried to cross between customers on your inference path?
    options:
      - { id: tested_and_closed, label: "Tested, with no isolation issue left open" }
      - { id: tested_open_issues, label: "Tested, with isolation issues still open" }
      - { id: general_only, label: "Only general audits or penetration tests, which left this out" }
      - { id: not_tested, label: No independent test }
    help: >-
      The testers need at least two accounts, and the inference API must be in scope. An audit of
      controls, or a test of the web console alone, does not count.
    why: Outside testers try what the builders did not think of.
    evidence: >-
      The scope and summary of the report, with the state of each isolation issue that it raised.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: CA-8 }
      - { framework: NIST AI RMF, version: "1.0", id: MEASURE 2.7 }

  - id: isolation_test_date
    code: INF-59
    type: date
    topic: Date of independent test
    text: When did the latest such test end?
    show_if: isolation_independent_test is one of (tested_and_closed, tested_open_issues)
    help: Give the last day of testing, not the date of the report.
    why: Engines and models change within months, so a result ages quickly.
    evidence: The page of the report that shows the dates.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: CA-8 }

  - id: inference_isolation_design
    code: INF-60
    type: text
    topic: Isolation design
    text: >-
      Where does our content share a process, memory or store with another customer's, and what
      separates them at each point?
    help: >-
      Follow one request from your API to the model and back. A short, specific list is best. Name
      the point that you consider weakest.
    why: >-
      No list of questions fits every design. This is the place for anything that ours have missed.
    evidence: An architecture diagram or threat model that marks the boundaries between customers.
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: I&S-06 }
      - { framework: NIST AI RMF, version: "1.0", id: MAP 4.2 }
      - { framework: OWASP AISVS, version: "1.0", id: "5.3.1" }
