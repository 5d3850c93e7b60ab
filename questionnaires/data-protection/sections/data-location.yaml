# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: data_location
title: Location and transfers
help: Remote access from a country, such as by support staff, counts as processing there.
questions:
  - id: data_countries
    code: DP-13
    type: text
    topic: Countries
    text: >-
      In which countries would you yourself store our data, and from which could your staff reach
      it?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes
    help: >-
      List storage, backups and staff access separately. Subprocessors' countries belong in their
      table.
    why: The country decides which laws, and which authorities, can reach the data.
    evidence: A data-flow diagram, or the location annex of the contract.
    refs:
      - { framework: DORA, version: "2022/2554", id: Art. 30(2)(b) }
      - { framework: ISO 27001, version: "2022", id: A.5.31 }

  - id: location_commitment
    code: DP-14
    type: choice
    topic: Commitment on location
    text: Does the contract fix where our data is processed?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes
    options:
      - id: storage_and_access
        label: Countries or regions are fixed for storage and access, with notice before a change
      - { id: storage_only, label: Countries or regions are fixed for storage only }
      - { id: anywhere, label: The vendor may process data anywhere without notice }
    help: A region that we pick in the product counts only if the contract binds you to it.
    why: Otherwise today's locations can change without our knowing.
    evidence: The wording of the term.
    refs:
      - { framework: DORA, version: "2022/2554", id: Art. 30(2)(b) }
      - { framework: ISO 27001, version: "2022", id: A.5.20 }

  - id: transfer_basis
    code: DP-15
    type: choice
    topic: Transfers out of the EEA
    text: >-
      On what basis would personal data go to, or be reached from, a country outside the European
      Economic Area?
    ask_when: buyer.personal_data is yes and buyer.laws includes gdpr
    options:
      - { id: no_transfer, label: No data leaves the EEA or is reached from outside it }
      - { id: adequacy, label: An adequacy decision covers every recipient }
      - id: safeguards
        label: >-
          Standard contractual clauses or other Article 46 safeguards cover all that adequacy does
          not
      - id: uncovered
        label: Some transfers rest on consent in the terms of use, on another ground, or on nothing
    help: >-
      Include your own company and every subprocessor. Where a decision covers only certified
      companies, check that the recipient's certification is current.
    why: >-
      Without an adequacy decision, the GDPR as a rule allows a transfer only under appropriate
      safeguards.
    evidence: The basis for each recipient, with the signed clauses or the certification.
    refs:
      - { framework: GDPR, version: "2016/679", id: Art. 44 }
      - { framework: GDPR, version: "2016/679", id: Art. 45 }
      - { framework: GDPR, version: "2016/679", id: Art. 46 }

  - id: transfer_assessment
    code: DP-16
    type: choice
    topic: Assessment of transfers
    text: Have you assessed whether the law of each destination lets the recipient protect the data?
    ask_when: buyer.personal_data is yes and buyer.laws includes gdpr
    show_if: transfer_basis is one of (safeguards, uncovered)
    options:
      - id: shared
        label: Each destination is assessed in writing, and customers can have the result
      - id: internal
        label: Each destination is assessed in writing, but customers cannot have the result
      - { id: not_assessed, label: At least one destination has not been assessed }
    help: >-
      This is often called a transfer impact assessment. It should name any added measures, such as
      encryption.
    why: A contract between companies does not bind the authorities of the destination.
    evidence: The assessment or its summary, with the date.
    refs:
      - { framework: GDPR, version: "2016/679", id: Art. 46 }

  - id: authority_requests
    code: DP-17
    type: choice
    topic: Demands from authorities
    text: What do you do when an authority demands our data?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes
    options:
      - id: review_and_tell
        label: >-
          By contract: check the demand, disclose the minimum, and tell the customer first where
          lawful
      - id: policy
        label: >-
          By policy only: check the demand, disclose the minimum, and tell the customer first where
          lawful
      - id: discretion
        label: The vendor may disclose at its own discretion, or has no procedure
    help: Include informal requests from the police.
    why: We can contest a demand only if we hear of it.
    evidence: The wording of the term, and any transparency report.
    refs:
      - { framework: GDPR, version: "2016/679", id: Art. 28(3)(a) }
      - { framework: ISO 27001, version: "2022", id: A.5.31 }
