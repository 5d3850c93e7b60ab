# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: readiness_scoping
title: Finding out what is at risk
questions:
  - id: readiness_usage_records
    code: RDY-06
    type: choice
    topic: Records of our use
    text: Could we tell, within a day, whether we used the affected service or model on given dates?
    options:
      - id: request_records
        label: Our own records show service, model and date for at least the last six months
      - id: dated_register
        label: A maintained register shows which services and models were in use, and when
      - id: current_only
        label: We know only what is in use now, or our records go back less than six months
      - { id: ask_vendor, label: We would have to ask the vendor or ask around }
    help: >-
      Include trials, ended use and accounts that teams opened themselves. If the service uses no
      model, answer for its features.
    why: An incident can be published many weeks after it ends, when short-lived logs have gone.
    evidence: The result of such a search for a fortnight three months ago.
    refs:
      - { framework: NIST AI RMF, version: "1.0", id: MANAGE 3.1 }
      - { framework: NIST SP 800-53, version: r5, id: IR-4 }
      - { framework: DORA, version: "2022/2554", id: Art. 28(3) }

  - id: readiness_data_record
    code: RDY-07
    type: choice
    topic: Record of the data sent
    text: Do we have a record of what data this vendor receives from us?
    options:
      - id: kinds_and_people
        label: It gives the kinds of data, whose it is and, for people, where they live and how many
      - { id: kinds_only, label: It gives the kinds of data only }
      - { id: no_record, label: There is no current record }
    help: >-
      Include what turns up in free text and attachments, and data that we hold for our own clients.
      If no personal data is sent, the kinds of data and their owners are enough.
    why: Duties to notify depend on the kind of data, the number of people and where they live.
    evidence: The entry for this service in our data inventory.
    refs:
      - { framework: GDPR, version: "2016/679", id: Art. 33(3) }
      - { framework: NIST SP 800-53, version: r5, id: IR-4 }

  - id: readiness_upstream_record
    code: RDY-08
    type: choice
    topic: Record of the vendor's providers
    text: Would we recognise an incident at one of this vendor's providers as ours?
    options:
      - id: dated_list
        label: We keep its providers and models with dates, or its dated statement that it has none
      - { id: current_list, label: We have only its current list }
      - { id: no_list, label: We have no list }
    help: The company in the headline may be the host behind our vendor, or its fallback.
    why: Today's list does not show who handled our data when the fault was present.
    evidence: Our copy of the list, with earlier versions.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.21 }
      - { framework: NIST AI RMF, version: "1.0", id: MANAGE 3.1 }
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }

  - id: readiness_vendor_contact
    code: RDY-09
    type: choice
    topic: Means of pressing the vendor
    text: What does the incident team have to hand for getting facts from this vendor?
    options:
      - id: contact_terms_questions
        label: A security contact, our contract's notice terms and prepared questions
      - { id: contact_only, label: "A security contact, but not both the terms and the questions" }
      - { id: support_only, label: Only ordinary support or the account manager }
    help: >-
      The questions should ask whose data leaked separately from who received it, and ask the vendor
      to preserve its records.
    why: >-
      After a public incident every customer asks at once, and precise requests under a contract are
      harder to put off.
    evidence: The contact sheet, the summary of terms and the questions.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: IR-4(10) }
      - { framework: NIST SP 800-53, version: r5, id: IR-6(3) }
      - { framework: NIST CSF, version: "2.0", id: GV.SC-08 }

  - id: readiness_closing_rule
    code: RDY-10
    type: choice
    topic: Grounds for ruling us out
    text: On what grounds may we close a case as not affecting us?
    options:
      - id: evidence
        label: Only on records that show our data was not in the affected system, or did not leak
      - { id: vendor_word, label: "On the vendor's word, without its grounds" }
      - id: nothing_seen
        label: On hearing or seeing nothing, or because our requests could not trigger the fault
      - { id: undefined, label: Nothing says what is enough }
    help: >-
      Conditions that trigger a leak, such as a very long prompt, may describe who received other
      people's data and not whose data it was.
    why: Our data can leak while every one of our own requests looks normal.
    evidence: The criteria for closing a case.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: IR-4 }
      - { framework: NIST SP 800-53, version: r5, id: IR-5 }
