# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: security_audits
title: Audits and penetration tests
help: >-
  Only work on your own company counts. Your hosting provider's certificate says nothing about what
  you built on top.
questions:
  - id: independent_audit
    code: SEC-06
    type: choice
    topic: Independent audit
    text: Which independent audit of your security do you hold?
    options:
      - id: operation
        label: An audit of controls in operation, such as SOC 2 Type 2 or an ISO 27001 certificate
      - { id: design, label: "An audit of the design of controls only, such as SOC 2 Type 1" }
      - { id: planned, label: "An audit is planned or under way, with no report yet" }
      - { id: provider_only, label: Only the reports or certificates of a hosting provider }
      - { id: no_audit, label: "No independent audit, or a self-assessment only" }
    help: >-
      Choose the first that applies. Being "aligned with" a standard, or a dashboard in a compliance
      tool, is a self-assessment. Many small companies have no audit; just say so.
    why: An audit is the main check on these answers by someone other than you.
    evidence: The report, or the certificate with its number and issuer.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.35 }
      - { framework: NIST SP 800-53, version: r5, id: SR-6 }

  - id: audit_scope
    code: SEC-07
    type: choice
    topic: Scope of the audit
    text: Does that audit cover the service that we are buying?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes or buyer.criticality is not low
    show_if: independent_audit is one of (operation, design)
    options:
      - id: whole_service
        label: The audit covers this service and every place from which it is run
      - id: part
        label: The audit leaves out some features, regions or teams that would serve us
      - id: other_service
        label: The audit covers another product or company, or only office systems
    help: >-
      Check for recent features, acquired products and anything in preview. Leaving out your hosting
      provider's own controls is normal, and does not make the scope partial.
    why: A clean report on something else tells us nothing about this service.
    evidence: The system description or scope statement.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.35 }
      - { framework: ISO 27001, version: "2022", id: A.5.22 }

  - id: audit_date
    code: SEC-08
    type: date
    topic: Date of the audit
    text: What is the last day that the audit covers?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes or buyer.criticality is not low
    show_if: audit_scope is not other_service
    help: >-
      Give the end of the audit period or, for a certificate, the last day of the latest audit
      visit. Do not give an expiry date or the date of a bridge letter.
    why: A report describes the past, and says less about today with each month.
    evidence: The page that shows the period or the date of the visit.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.35 }

  - id: audit_result
    code: SEC-09
    type: choice
    topic: Result of the audit
    text: What did the auditor find?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes or buyer.criticality is not low
    show_if: audit_scope is not other_service
    options:
      - { id: clean, label: No exception or nonconformity }
      - { id: corrected, label: "Exceptions or nonconformities, all since corrected" }
      - { id: minor_open, label: Minor exceptions or nonconformities that are still open }
      - id: serious_open
        label: A qualified or adverse opinion, or a major nonconformity, not yet resolved
    help: Answer for the most serious matter in the latest report.
    why: A company can hold a report that says its controls failed.
    evidence: The auditor's opinion, the list of exceptions and your response to each.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.35 }
      - { framework: ISO 27001, version: "2022", id: A.5.36 }

  - id: penetration_test
    code: SEC-10
    type: choice
    topic: Penetration test
    text: Who has tried to break into the service?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes or buyer.criticality is not low
    options:
      - id: independent_full
        label: Independent testers, signed in, across the application and its API
      - id: independent_partial
        label: Independent testers, but only from outside or on part of the service
      - { id: internal, label: "Only the vendor's own staff, or a bug bounty" }
      - { id: scans_only, label: "Only automated scanners, or nobody" }
    help: A penetration test is done by people, to an agreed scope, and ends in a report.
    why: Scanners seldom find broken permissions, which testers with an account look for first.
    evidence: The testers' summary, with its scope and method.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: CA-8 }
      - { framework: ISO 27001, version: "2022", id: A.8.29 }

  - id: penetration_test_date
    code: SEC-11
    type: date
    topic: Date of the penetration test
    text: When did the latest independent test end?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes or buyer.criticality is not low
    show_if: penetration_test is one of (independent_full, independent_partial)
    help: Give the last day of testing, not the date of the report or of a retest.
    why: Code written since that day has not been tested.
    evidence: The page of the report that shows the dates.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: CA-8 }

  - id: penetration_test_issues
    code: SEC-12
    type: choice
    topic: Issues from the penetration test
    text: What became of the issues that the testers rated high or critical?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes or buyer.criticality is not low
    show_if: penetration_test is one of (independent_full, independent_partial)
    options:
      - id: none_open
        label: No serious issue was found, or the testers have confirmed every fix
      - id: fixed_unconfirmed
        label: Every serious issue is fixed, but the testers have not confirmed it
      - { id: still_open, label: "A serious issue is still open, or was accepted without a fix" }
    help: Use the testers' ratings, not your own.
    why: A known way in that is still open is a present risk to our data.
    evidence: The retest letter, or the ticket for each issue.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: CA-8 }
      - { framework: ISO 27001, version: "2022", id: A.8.8 }
