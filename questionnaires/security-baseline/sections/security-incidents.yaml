# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: security_incidents
title: Incidents
help: A frank account of an incident that you handled well speaks for you.
questions:
  - id: incident_plan
    code: SEC-46
    type: choice
    topic: Incident plan
    text: How prepared are you for a security incident?
    options:
      - id: rehearsed
        label: >-
          A written plan names who leads and who tells customers, and was used or rehearsed in the
          last 12 months
      - id: written
        label: >-
          A written plan names who leads and who tells customers, but was not used or rehearsed in
          the last 12 months
      - id: no_plan
        label: There is no written plan, or it leaves out who leads or who tells customers
    help: Talking through a made-up incident together counts as a rehearsal if you kept notes.
    why: The first hours are lost if people have to work out who decides.
    evidence: The plan's contents page, and the date of its latest use.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.24 }
      - { framework: SOC 2, version: "2017", id: CC7.4 }
    equivalents:
      - { framework: CAIQ, version: "3.0.1", id: SEF-02.1, answers: { no: no_plan } }
      - { framework: HECVAT, version: "4.1.4", id: HFIH-01, answers: { no: no_plan } }
      - { framework: HECVAT Lite, version: ["3.01", "3.04"], id: HLIH-01, answers: { no: no_plan } }
      - { framework: HECVAT Full, version: "3.04", id: HFIH-01, answers: { no: no_plan } }

  - id: incident_notice
    code: SEC-47
    type: choice
    topic: Notice of security incidents
    text: >-
      What will the contract promise about telling us of a security incident that affects our data,
      accounts or systems?
    options:
      - { id: within_72_hours, label: Direct notice within a fixed time of 72 hours or less }
      - id: undue_delay
        label: Direct notice promptly or without undue delay, with no fixed time
      - { id: longer, label: Direct notice within a fixed time of more than 72 hours }
      - { id: no_promise, label: "Only what the law requires, a status page, or nothing" }
    help: >-
      Count from when you become aware. A term that covers only personal data does not count here.
    why: >-
      Breach laws say little about stolen tokens or business secrets, so we depend on the contract
      to hear of them.
    evidence: The wording of the term, with its definition of an incident.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SR-8 }
      - { framework: ISO 27001, version: "2022", id: A.5.20 }
      - { framework: CSA CCM, version: "4.1", id: SEF-08 }

  - id: past_breach
    code: SEC-48
    type: choice
    historical: true
    topic: Past security breach
    text: >-
      In the last 36 months, has anyone gained unauthorised access to customer data or to
      production?
    options:
      - { id: none_recorded, label: "Incidents are recorded, and none of this kind has occurred" }
      - { id: occurred, label: At least one such incident has occurred }
      - { id: not_tracked, label: "Incidents are not recorded, so it is not known" }
    help: >-
      Count accidental exposure, ransomware, and incidents at a supplier that reached your
      customers' data.
    why: How you handled a real incident tells us more than a plan does.
    evidence: >-
      The customer notice or, if there was none, a statement that names the records you searched.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: IR-6 }
      - { framework: ISO 27001, version: "2022", id: A.5.27 }

  - id: past_breach_account
    code: SEC-49
    type: text
    historical: true
    topic: Account of the breach
    text: What happened?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes or buyer.criticality is not low
    show_if: past_breach is occurred
    help: >-
      For each incident, give the cause, the data affected, and the dates on which it began, was
      found and was made known. Refer to another answer if you describe it there.
    why: The dates show how long an intruder went unseen, and how long customers waited.
    evidence: The postmortem.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.27 }

  - id: past_breach_handling
    code: SEC-50
    type: choice
    historical: true
    topic: Handling of the breach
    text: How did it end?
    show_if: past_breach is occurred
    options:
      - id: told_and_fixed
        label: The cause was removed, and any affected customers were told within 72 hours
      - id: told_late
        label: The cause was removed, and affected customers were told after more than 72 hours
      - id: untold
        label: The cause was removed, but some affected customers were not told directly
      - { id: unresolved, label: "The cause is unknown, or has not been removed" }
    help: >-
      Count from when you knew. If there were several, answer for the one that you handled worst.
    why: What you did last time is the best guide to what you would do for us.
    evidence: The dated notice with names removed, and the record of the fix.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.26 }
      - { framework: ISO 27001, version: "2022", id: A.5.27 }
      - { framework: NIST SP 800-53, version: r5, id: IR-6 }
