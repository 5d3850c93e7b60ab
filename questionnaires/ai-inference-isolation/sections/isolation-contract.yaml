# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: isolation_contract
title: Contract terms
help: >-
  Answer for the terms that you are prepared to sign with us. A web page that you can change at will
  is not a contract term.
questions:
  - id: isolation_guarantee
    code: INF-67
    type: choice
    topic: Contractual isolation guarantee
    text: >-
      Will the contract guarantee that our content is isolated from other customers' during
      inference?
    options:
      - { id: express, label: The contract expressly guarantees isolation during inference }
      - id: general_separation
        label: The contract promises to separate customer data, without naming inference
      - { id: stored_data_only, label: The contract promises separation of stored data only }
      - { id: no_guarantee, label: The contract has only general security or confidentiality terms }
    help: >-
      An express guarantee names processing or inference, with its memory and caches. A term that
      covers only stored data, or promises reasonable security, is not one.
    why: Without such a term, a leak from shared memory may breach nothing that you promised.
    evidence: The wording of the term, with any limit on liability that applies to it.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.20 }
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }
      - { framework: NIST AI RMF, version: "1.0", id: GOVERN 6.1 }

  - id: exposure_notice_term
    code: INF-68
    type: choice
    topic: Promise of notice
    text: What do you promise about telling us of a cross-tenant exposure?
    options:
      - { id: contract_hours, label: The contract sets a deadline in hours or days }
      - { id: policy_hours, label: "A policy sets a target, but the contract does not" }
      - id: undue_delay
        label: The contract says promptly or without undue delay, with no deadline
      - { id: no_promise, label: There is no promise of notice }
    help: >-
      A general breach notice term counts if it covers accidental disclosure of any of our content
      to another customer.
    why: >-
      The GDPR requires a processor to report a personal data breach without undue delay, but sets
      no number of hours. Only the contract can.
    evidence: The wording of the term, with its definition of an incident.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SR-8 }
      - { framework: CSA AICM, version: "1.1.0", id: SEF-08 }
      - { framework: ISO 27001, version: "2022", id: A.5.20 }

  - id: exposure_notice_hours
    code: INF-69
    type: number
    topic: Hours to notice
    text: Within how many hours will you tell us?
    show_if: exposure_notice_term is one of (contract_hours, policy_hours)
    unit: hours
    min: 1
    max: 8760
    help: >-
      Count clock hours, including weekends. If the term is in working days, give the longest time
      that it could mean. A first notice may be incomplete.
    why: >-
      Until we hear from you, we cannot stop sending data, change exposed credentials or warn the
      people affected.
    evidence: The term that states the deadline.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SR-8 }
      - { framework: NIST SP 800-53, version: r5, id: IR-6 }
      - { framework: CSA AICM, version: "1.1.0", id: SEF-08 }

  - id: exposure_notice_trigger
    code: INF-70
    type: choice
    topic: Trigger for notice
    text: What has to be established before you tell us?
    show_if: exposure_notice_term is not no_promise
    options:
      - id: suspected
        label: A reasonable suspicion of an exposure that may involve the customer
      - { id: exposure_confirmed, label: A confirmed exposure that may involve the customer }
      - { id: own_data_confirmed, label: Proof that this customer's own data was exposed }
      - { id: discretion, label: "The end of the investigation, or the vendor's own judgement" }
    help: >-
      Suppose that an exposure is found on a model that we used, and nobody can say whether our
      content was part of it.
    why: >-
      If notice waits for proof that our data leaked, and sources cannot be traced, it never comes.
    evidence: The wording that starts the clock.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SR-8 }
      - { framework: CSA AICM, version: "1.1.0", id: SEF-08 }
      - { framework: ISO 42001, version: "2023", id: A.8.4 }
