# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: access_control
title: Access
help: >-
  Production means the systems that run the service or hold customer data. Staff includes
  contractors.
questions:
  - id: staff_mfa
    code: SEC-13
    type: choice
    topic: Staff sign-in
    text: What do your staff need to sign in to production, source code and company email?
    options:
      - id: phishing_resistant
        label: A security key or passkey is enforced for production, code and email
      - id: enforced
        label: A second factor of some kind is enforced for production, code and email
      - id: partial
        label: A second factor is optional, or some accounts or systems are exempt
      - { id: password_only, label: A password alone }
    help: >-
      Include cloud consoles and support tools. A sealed emergency account whose use raises an alert
      is not an exemption.
    why: Where a password is enough, one phished or reused password opens every customer's data.
    evidence: The enforcement setting of each system, and the list of exempt accounts.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.8.5 }
      - { framework: SOC 2, version: "2017", id: CC6.1 }

  - id: production_access
    code: SEC-14
    type: choice
    topic: Access to production
    text: Who can administer production?
    options:
      - id: on_request
        label: Named people, who get rights for a limited time when they need them
      - { id: named_few, label: "Named people whose job requires it, with standing rights" }
      - { id: broad, label: "Named people, including some whose job does not require it" }
      - { id: shared_accounts, label: People who share an account or key }
    help: >-
      Count direct access to databases, servers and cloud accounts. If any login is shared between
      people, choose the last option.
    why: Each administrator is a way in, and a shared login hides who did what.
    evidence: The number of administrators and their roles, taken from the system itself.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.8.2 }
      - { framework: NIST SP 800-53, version: r5, id: AC-3 }
      - { framework: SOC 2, version: "2017", id: CC6.1 }
    equivalents:
      - { framework: CAIQ, version: "4.0", id: [IAM-05.1, IAM-10.1, IAM-13.1], answers: { yes: on_request } }

  - id: leaver_access_hours
    code: SEC-15
    type: number
    topic: Removal of leavers' access
    text: Within how many hours of someone's leaving is all their access to production removed?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes or buyer.criticality is not low
    unit: hours
    min: 0
    max: 8760
    help: >-
      Give the longest that it took in the last 12 months, or your written limit if nobody left.
      Include keys and tools outside single sign-on.
    why: A former colleague's account works as well as ever, and nobody is watching it.
    evidence: The leaving time and removal time of a recent leaver, without the name.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.18 }
      - { framework: ISO 27001, version: "2022", id: A.6.5 }

  - id: access_reviews
    code: SEC-16
    type: choice
    topic: Review of access rights
    text: How often do you check who has access to production?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes or buyer.criticality is not low
    options:
      - { id: quarterly, label: "At least every three months, with a record" }
      - { id: yearly, label: "At least yearly, with a record" }
      - { id: irregular, label: "Less often, or with no record" }
    help: >-
      A review compares actual accounts and rights, including those of programs, with what each
      still needs.
    why: Rights pile up as people change jobs.
    evidence: The latest review, with what it removed.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.18 }

  - id: customer_sign_in
    code: SEC-17
    type: choice
    topic: Sign-in for our users
    text: How can we protect our own users' accounts, on the plan that we are buying?
    options:
      - id: enforceable
        label: The customer can require single sign-on or a second factor for every user
      - id: optional
        label: Each user can turn on a second factor, but the customer cannot require it
      - id: password_only
        label: A password or emailed link only, or more only on another plan
      - { id: no_accounts, label: "The service has no user accounts, not even for administration" }
    help: >-
      Count the console in which API keys are made. Single sign-on can be required only if password
      sign-in can be turned off.
    why: Your own controls do not help if one of our users' passwords is enough to get in.
    evidence: The documentation of the setting, with the plans that include it.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.8.5 }
      - { framework: ISO 27001, version: "2022", id: A.5.17 }

  - id: secrets_storage
    code: SEC-18
    type: choice
    topic: Storage of secrets
    text: Where are production passwords, tokens and private keys kept?
    ask_when: >-
      buyer.personal_data is yes or buyer.sensitive_data is yes or buyer.confidential_data is yes or
      buyer.system_access is yes or buyer.criticality is not low
    options:
      - { id: managed, label: "All in a secrets manager, with limited and logged access" }
      - id: restricted
        label: In restricted settings or encrypted files, with no log of access
      - { id: in_code, label: "Some are in source code, images, documents or chat" }
    help: >-
      A secret that was once committed counts as being in source code until it has been replaced.
    why: A copied secret bypasses every check at sign-in.
    evidence: The access policy of the store, and the latest scan for secrets. Never send a secret.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.17 }
      - { framework: ISO 27001, version: "2022", id: A.8.24 }
    equivalents:
      - { framework: HECVAT, version: "4.1.4", id: AAAI-07, answers: { yes: in_code } }
      - { framework: HECVAT Full, version: "3.04", id: AAAI-14, answers: { yes: in_code } }

  - id: buyer_system_rights
    code: SEC-19
    type: choice
    topic: Rights in our systems
    text: What access to our own systems would you or your software need?
    ask_when: buyer.system_access is yes or buyer.criticality is high
    options:
      - id: no_access
        label: No account, token, connection or software in the customer's systems
      - id: limited
        label: Documented rights, limited to the task, which the customer can revoke at once
      - id: broad
        label: >-
          Administrator rights, rights beyond the task, or access that the customer cannot revoke
    help: Count integrations, OAuth grants, agents, browser extensions and remote support.
    why: Whoever breaks into your systems inherits whatever you can do in ours.
    evidence: The list of permissions, with the reason for each.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.8.2 }
      - { framework: ISO 27001, version: "2022", id: A.5.19 }
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }

  - id: buyer_credential_handling
    code: SEC-20
    type: choice
    topic: Handling of our credentials
    text: How do you protect the credentials that give that access?
    ask_when: buyer.system_access is yes or buyer.criticality is high
    show_if: buyer_system_rights is not no_access
    options:
      - id: not_held
        label: Credentials stay in the customer's environment, or are issued for each session
      - id: vaulted
        label: Unique to the customer, encrypted apart from other data, and each use is logged
      - id: ordinary
        label: Stored like other data, readable by staff, or the same for several customers
    help: Include refresh tokens. Disk encryption alone does not set them apart from other data.
    why: A store of customers' tokens lets one break-in reach all those customers.
    evidence: A description of the store, and of how you would revoke every token at once.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.17 }
      - { framework: SOC 2, version: "2017", id: CC6.1 }
