# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: contract_data_terms
title: Training, retention and deletion
questions:
  - id: contract_training
    code: CON-18
    type: choice
    topic: Ban on training
    text: May our content be used to train or improve models that serve anyone else?
    options:
      - id: banned
        label: All training, tuning and evaluation is banned unless we agree in writing
      - { id: opted_out, label: "It is allowed by default, and we have a binding opt-out in force" }
      - id: partial_ban
        label: The ban leaves out some models or content, such as classifiers or de-identified data
      - { id: silent, label: The contract does not say }
      - id: permitted
        label: It is allowed, including under a general right to improve the service
    help: >-
      Read the licence that we grant, and the terms on feedback and aggregated data. An opt-out that
      we have not used leaves training allowed.
    why: >-
      A model can repeat what it was trained on, and deleting our files later does not remove it
      from the model.
    evidence: The ban, the licence grant and the record of any opt-out.
    refs:
      - { framework: OWASP LLM Top 10, version: "2025", id: LLM02 }
      - { framework: GDPR, version: "2016/679", id: Art. 28(3)(a) }
      - { framework: ISO 27001, version: "2022", id: A.5.20 }

  - id: contract_retention
    code: CON-19
    type: choice
    topic: Limit on retention
    text: How long may the vendor keep prompts and outputs that we have not chosen to store?
    options:
      - { id: thirty_days, label: "At most 30 days, and every exception has a fixed limit" }
      - { id: longer_fixed, label: "More than 30 days, but always with a fixed limit" }
      - id: open_exceptions
        label: There is a limit, but an exception such as safety review has none
      - { id: no_limit, label: There is no limit }
    help: Include logs and abuse review. Leave aside retention that the law compels.
    why: Whatever is kept can be caught up in a later incident.
    evidence: The retention term with all its exceptions.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SI-12 }
      - { framework: ISO 27001, version: "2022", id: A.5.20 }

  - id: contract_deletion
    code: CON-20
    type: choice
    topic: Duty to delete
    text: What must the vendor delete when we ask, or when the contract ends?
    options:
      - id: all_confirmed
        label: All content, derived data and backups, by a deadline, with written confirmation
      - id: all_by_deadline
        label: All content, derived data and backups, by a deadline, without confirmation
      - { id: partial, label: "Only some of it, or with no deadline" }
      - { id: no_duty, label: The contract has no duty to delete }
    help: >-
      Derived data includes embeddings, caches and fine-tuned weights. Leave aside retention that
      the law compels.
    why: Copies that outlive the contract stay at risk after our other rights have ended.
    evidence: The term on return and deletion.
    refs:
      - { framework: GDPR, version: "2016/679", id: Art. 28(3)(g) }
      - { framework: NIST SP 800-53, version: r5, id: SI-12 }
