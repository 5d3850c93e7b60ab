# yaml-language-server: $schema=../../schemas/clauses.schema.json
# Contract wording. Every clause is a draft for counsel, not legal advice, and is marked as such
# wherever it is shown. "Customer Data" means whatever the customer or its users put into the
# service, and anything derived from it; align it with the definitions of the contract in hand.
clauses:
  # Named by findings. Each states the required practice, whatever the vendor answered.
  - id: security_programme
    title: Security programme
    text: >-
      The Vendor shall name a person who answers to its top management for security, and shall
      maintain written security policies and an inventory of the systems that provide the service.
      At least every 12 months it shall review those policies, the risks to the service, and the
      security of each supplier that can reach Customer Data, which it shall also review before
      first use.

  - id: security_audit
    title: Independent audit
    text: >-
      Every 12 months the Vendor shall obtain an independent audit of the operation of its security
      controls that covers the whole service, and shall give the Customer the report or certificate
      and its scope. It shall resolve any qualification or major nonconformity within 90 days, and
      shall provide the auditor's confirmation.

  - id: penetration_testing
    title: Penetration tests
    text: >-
      At least every 12 months the Vendor shall have independent testers, with accounts, test the
      application and its API, and shall give the Customer the scope and a summary. It shall fix
      each issue that they rate high or critical within 30 days, and any that is already known
      before it receives Customer Data, and shall have the fixes retested.

  - id: staff_access
    title: Access by the Vendor's personnel
    text: >-
      The Vendor shall enforce multi-factor authentication for all access by its personnel to
      production systems, source code and company email. It shall use individual accounts, grant
      only the rights that each job requires, review them every three months, and remove them within
      24 hours after a person leaves.

  - id: customer_account_security
    title: Security of the Customer's account
    text: >-
      At no extra charge, the Vendor shall enable the Customer to require single sign-on or a second
      factor for all its users, and to obtain records of sign-ins, changes and data exports in its
      account.

  - id: secrets_and_keys
    title: Secrets
    text: >-
      The Vendor shall keep production passwords, tokens and private keys in a secrets manager with
      limited and logged access. It shall promptly replace any that has been placed in source code,
      an image, a document or a message.

  - id: access_to_customer_systems
    title: Access to the Customer's systems
    text: >-
      The Vendor shall hold only those rights in the Customer's systems that the Customer has
      approved in writing as necessary, and the Customer may revoke them at any time. Credentials
      shall be unique to the Customer and encrypted separately from other data. The Vendor shall log
      each use, and shall revoke them and tell the Customer at once if it suspects that they are
      compromised.

  - id: data_encryption
    title: Encryption
    text: >-
      The Vendor shall encrypt Customer Data on public networks with TLS 1.2 or later or an
      equivalent, and shall refuse older protocols. It shall encrypt every stored copy, including
      files, logs and backups, with keys held apart from the data in a key service or hardware
      module.

  - id: secure_changes
    title: Changes to the service
    text: >-
      The Vendor shall release changes only through a controlled pipeline, after automated tests, a
      check of dependencies for known flaws and approval by a second person. An emergency change
      shall be recorded, and reviewed within two working days.

  - id: no_data_in_testing
    title: No Customer Data in testing
    text: >-
      The Vendor shall not copy Customer Data to development or test systems, or to personal
      devices, unless every identifying and confidential value has first been irreversibly replaced.

  - id: vulnerability_handling
    title: Vulnerabilities
    text: >-
      The Vendor shall scan production for known flaws and unsafe settings at least weekly, and
      shall fix or effectively block a critical flaw in any system that can be reached from the
      internet within 14 days of its becoming known. It shall replace or isolate software that no
      longer receives security fixes, and shall publish a contact for security reports.

  - id: network_protection
    title: Network protection
    text: >-
      The Vendor shall allow connections to its databases and administration interfaces only through
      a private network or an authenticating gateway, or from listed addresses.

  - id: security_logs
    title: Logging and monitoring
    text: >-
      The Vendor shall log sign-ins, changes of rights and administrators' actions in production,
      protect those logs from alteration, and keep them for 12 months. It shall raise alerts on
      suspicious activity, and have a person examine each urgent alert within one hour at all times.

  - id: stored_data_separation
    title: Separation of stored data
    text: >-
      The Vendor shall separate Customer Data from other customers' data by a control that the data
      store, or a single layer of the application, applies to every request on the basis of the
      authenticated customer. Links to files shall expire. The Vendor shall test the separation from
      a second account before each release.

  - id: support_access
    title: Support access
    text: >-
      Only named personnel of the Vendor may open the Customer's account or act as its user, and
      only with the Customer's approval, except to contain a security incident. The Vendor shall log
      each such access, and provide the log on request.

  - id: backup_and_recovery
    title: Backup and recovery
    text: >-
      The Vendor shall back up Customer Data at least daily, and keep a copy that the administrators
      of production cannot delete. It shall be able to restore the service within 24 hours of losing
      its main site, shall prove this by a full restore every 12 months, and shall provide the
      result on request.

  - id: service_redundancy
    title: Redundancy
    text: >-
      The Vendor shall operate the service so that it continues when any one data centre fails, and
      shall test this every 12 months.

  - id: incident_handling
    title: Incident handling
    text: >-
      The Vendor shall maintain a written incident plan that names who leads the response and who
      informs customers, shall rehearse it every 12 months, and shall keep a record of all security
      incidents for at least 36 months.

  - id: security_incident_notice
    title: Notice of a security incident
    text: >-
      The Vendor shall notify the Customer directly, without undue delay and in any event within 72
      hours of becoming aware, of any security incident at the Vendor or its suppliers that affects
      Customer Data or the Customer's accounts or systems, whether or not personal data is involved.
      It shall give updates as more is learned. Any shorter period agreed elsewhere prevails.

  - id: past_breach_closure
    title: Closure of past breaches
    text: >-
      Before it receives Customer Data, the Vendor shall remove the cause of every known breach of
      its security, inform the customers affected, and give the Customer a written account of both.

  - id: personnel_security
    title: Personnel and devices
    text: >-
      Before giving anyone access to Customer Data or production, the Vendor shall verify their
      identity and work history as far as the law allows, and shall train them in security then and
      every 12 months. It shall allow such access only from devices on which encryption, updates and
      malware protection are enforced.

  # Good answers on which the rating relies. Each applies when its condition is true.
  - id: declared_security_answers
    title: Accuracy of the security answers
    when: staff_mfa is one of (phishing_resistant, enforced)
    text: >-
      {{vendor}} (the Vendor) warrants that its answers to the Customer's security questionnaire
      were true and complete when given. It shall give 30 days' written notice before weakening any
      control that they describe.

  - id: declared_staff_sign_in
    title: Staff sign-in, as declared
    when: staff_mfa is one of (phishing_resistant, enforced)
    text: >-
      For production systems, source code and company email, the Vendor shall maintain at least this
      control: "{{answers.staff_mfa}}".

  - id: declared_audit
    title: Audit, as declared
    when: independent_audit is operation and audit_scope is whole_service
    text: >-
      The Vendor shall keep its independent audit or certification current, with the whole service
      in scope, shall provide each new report or certificate, and shall tell the Customer within 10
      days if it lapses or is qualified.

  - id: declared_penetration_test
    title: Penetration tests, as declared
    when: penetration_test is independent_full
    text: >-
      The Vendor shall repeat its independent, signed-in test of the application and API at least
      every 12 months, and shall provide a summary on request.

  - id: declared_encryption
    title: Encryption, as declared
    when: >-
      transit_encryption is one of (everywhere, public_networks) and storage_encryption is
      all_copies
    text: >-
      The Vendor shall keep Customer Data encrypted on public networks with TLS 1.2 or later or an
      equivalent, and in every stored copy.

  - id: declared_patch_days
    title: Time to fix critical flaws, as declared
    when: critical_patch_days is at most 30 days
    text: >-
      The Vendor shall fix or effectively block a critical flaw in any system that can be reached
      from the internet within {{answers.critical_patch_days}} of its becoming known. Any shorter
      period agreed elsewhere prevails.

  - id: declared_database_separation
    title: Separation in databases, as declared
    when: database_separation is one of (separate, database_policy, central_filter)
    text: >-
      The Vendor shall maintain separation between customers no weaker than this:
      "{{answers.database_separation}}".

  - id: declared_system_rights
    title: Rights in the Customer's systems, as declared
    when: buyer_system_rights is limited
    text: >-
      The Vendor shall hold only documented rights in the Customer's systems, limited to its task,
      which the Customer may revoke at any time.

  - id: declared_backups
    title: Backups, as declared
    when: backups is isolated
    text: >-
      The Vendor shall back up Customer Data at least daily, and keep a copy that the administrators
      of production cannot delete.

  - id: declared_recovery
    title: Recovery, as declared
    when: recovery_hours is at most 24 hours and data_loss_hours is at most 24 hours
    text: >-
      After the loss of its main hosting site, the Vendor shall restore the service within
      {{answers.recovery_hours}}, losing no more than the latest {{answers.data_loss_hours}} of
      Customer Data.

  - id: declared_incident_notice
    title: Notice of incidents, as declared
    when: incident_notice is within_72_hours
    text: >-
      The Vendor shall notify the Customer directly within 72 hours of becoming aware of a security
      incident that affects Customer Data or the Customer's accounts or systems. Any shorter period
      agreed elsewhere prevails.
