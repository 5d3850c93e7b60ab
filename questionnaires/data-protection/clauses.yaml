# yaml-language-server: $schema=../../schemas/clauses.schema.json
# Contract wording. Every clause is a draft for counsel, not legal advice, and is marked as such
# wherever it is shown. "Customer Data" means whatever the customer or its users put into the
# service, and anything derived from it; align it with the definitions of the contract in hand.
clauses:
  # Named by findings. Each states the required practice, whatever the vendor answered.
  - id: purpose_limit
    title: Use of Customer Data
    text: >-
      The Vendor shall use Customer Data only to provide and secure the service for the Customer, or
      as the law requires. Without the Customer's prior written permission it shall not sell it,
      disclose it for another's purposes, or use it, even de-identified, for product development,
      model training or marketing. It may compile statistics on use that hold no content and
      identify nobody.

  - id: processor_terms
    title: Processing on the Customer's behalf
    text: >-
      Before it receives personal data, the Vendor shall enter into a written agreement, covering
      every feature and support, that states the subject, duration, nature and purpose of the
      processing and the kinds of data and individuals. Under it the Vendor shall process and
      transfer personal data only on documented instructions; bind its personnel to confidence;
      apply security appropriate to the risk; engage subprocessors only with written authorisation
      and under the same duties; help with individuals' requests, security, breach notices, impact
      assessments and prior consultation; delete or return the data at the end, as the Customer
      chooses; and provide information and allow audits. Where the GDPR applies, the agreement shall
      meet Article 28 in full.

  - id: processing_audits
    title: Information and audits
    text: >-
      The Vendor shall provide the information needed to show that it meets its data protection
      duties, and shall allow and contribute to audits, including inspections, by the Customer or
      its auditor on reasonable notice. The Customer shall first consider any current independent
      report that the Vendor offers.

  - id: agreed_security_measures
    title: Agreed security measures
    text: >-
      The Vendor shall apply the specific technical and organisational measures listed in an annex
      to this agreement, shall test their effectiveness at least every 12 months, and shall make no
      change that lowers the protection of personal data.

  - id: privacy_contact
    title: Data protection contact
    text: >-
      The Vendor shall name a person who is responsible for data protection, and shall keep the
      Customer informed of that person's contact details.

  - id: sensitive_data_permitted
    title: Sensitive data
    text: >-
      The Customer may submit the kinds of sensitive data listed in this agreement, and the Vendor
      shall protect them with measures appropriate to their risk. This clause prevails over any
      prohibition or disclaimer in the Vendor's other terms.

  - id: subprocessor_notice
    title: New subprocessors
    text: >-
      The Vendor shall give the Customer direct written notice of the name, purpose and location of
      a new subprocessor at least 30 days before it receives Customer Data. If the Customer objects
      in that time, the Vendor shall keep Customer Data from that subprocessor or let the Customer
      terminate without penalty, with a refund of prepaid fees.

  - id: subprocessor_duties
    title: Duties of subprocessors
    text: >-
      The Vendor shall bind each subprocessor in writing to the same data protection duties as its
      own under this agreement, and remains fully liable to the Customer for their performance.

  - id: agreed_locations
    title: Locations
    text: >-
      The Vendor and its subprocessors shall store and access Customer Data only in the countries
      listed in this agreement. The Vendor shall give 30 days' written notice of any change, during
      which the Customer may object and terminate without penalty.

  - id: international_transfers
    title: International transfers
    text: >-
      The Vendor shall transfer personal data out of the European Economic Area, or allow access
      from outside it, only under an adequacy decision or safeguards that meet Article 46 of the
      GDPR. Where it relies on safeguards, it shall assess the law of the destination in writing,
      apply any further measures needed, and provide the assessment on request. It shall suspend a
      transfer whose basis ceases to be valid.

  - id: demands_from_authorities
    title: Demands from authorities
    text: >-
      The Vendor shall disclose Customer Data to an authority only where legally compelled. It shall
      check each demand, challenge it where there are reasonable grounds, disclose no more than is
      required, and tell the Customer beforehand unless the law forbids it.

  - id: return_and_deletion
    title: Return and deletion
    text: >-
      During this agreement and for 30 days afterwards, the Vendor shall enable the Customer to
      export all Customer Data in a documented format at no extra charge, and to have chosen records
      deleted. Within 90 days of such a request for deletion, or of the end of this agreement, it
      shall delete every copy concerned, including backups, de-identified copies and those at
      subprocessors, unless a law requires it to be kept. It shall confirm this in writing on
      request. Any shorter period agreed elsewhere prevails.

  - id: help_with_requests
    title: Individuals' requests
    text: >-
      Within 14 days of the Customer's request, the Vendor shall find, export, correct, restrict or
      erase an individual's personal data, or enable the Customer to do so. It shall pass on any
      request that it receives directly within five working days, and shall not decide on it.

  - id: personal_data_breach_notice
    title: Notice of a personal data breach
    text: >-
      The Vendor shall notify the Customer directly of every personal data breach at the Vendor or a
      subprocessor without undue delay, and in any event within 48 hours of becoming aware of it,
      whatever its own view of the risk. As far as known, and then in updates, it shall give the
      nature of the breach, the kinds and approximate numbers of individuals and records, the likely
      consequences, the measures taken or proposed, and a contact. It shall help the Customer to
      identify and inform the individuals. Any shorter period agreed elsewhere prevails.

  - id: business_associate_terms
    title: Business associate agreement
    text: >-
      Before it receives protected health information, the Vendor shall enter into a business
      associate agreement that meets 45 CFR 164.504(e) and 164.314(a). The Vendor shall disable for
      the Customer every feature that the agreement does not cover.

  - id: phi_safeguards
    title: Safeguards for protected health information
    text: >-
      Before it receives protected health information, the Vendor shall complete a written risk
      analysis of the service, which it shall update every 12 months. It shall let a subcontractor
      create, receive, maintain or transmit that information only under a written agreement with the
      same restrictions and conditions as its own.

  - id: phi_breach_report
    title: Report of a breach of protected health information
    text: >-
      The Vendor shall report a breach of unsecured protected health information without
      unreasonable delay, and no later than 10 calendar days after discovery, identifying the
      individuals affected where possible. Any shorter period agreed elsewhere prevails.

  - id: dora_general_terms
    title: Terms required by DORA
    text: >-
      Before the service begins, the parties shall record in this agreement each element listed in
      Article 30(2) of Regulation (EU) 2022/2554. The Vendor shall assist the Customer in any ICT
      incident related to the service at no extra cost or at rates stated in this agreement, shall
      cooperate fully with the Customer's competent and resolution authorities, and shall supply and
      keep current the information that the Customer needs for its register of ICT contracts.

  - id: dora_important_functions
    title: Critical or important functions
    text: >-
      Where the Customer determines that the service supports a critical or important function, the
      parties shall also record each element listed in Article 30(3) of Regulation (EU) 2022/2554.
      The Vendor shall meet measurable service levels, report developments that may materially
      affect the service, maintain and test contingency plans, and take part in the Customer's
      threat-led penetration tests. It shall give the Customer, its appointee and its competent
      authority unrestricted rights of access, inspection and audit. However this agreement ends, it
      shall continue the service for a transition period, stated in this agreement, that is adequate
      for the Customer to migrate.

  # Good answers on which the rating relies. Each applies when its condition is true.
  - id: declared_data_use
    title: Use of Customer Data, as declared
    when: data_own_use is one of (service_only, usage_statistics)
    text: >-
      {{vendor}} (the Vendor) warrants that its answers on data protection were true and complete
      when given. Unless the Customer opts in or the law requires it, the Vendor shall use Customer
      Data only to provide and secure the service, and to compile any statistics on use that it has
      declared, which shall hold no content and identify nobody.

  - id: declared_processing_agreement
    title: Processing agreement, as declared
    when: processing_agreement is whole_service
    text: >-
      The Vendor's data processing agreement, in the version given to the Customer for its
      assessment, forms part of this agreement, covers every feature and support, and prevails over
      the Vendor's other terms.

  - id: declared_subprocessors
    title: Subprocessors, as declared
    when: subprocessors_used is yes
    text: >-
      The Vendor warrants that the list of subprocessors given for the Customer's assessment is
      complete. It shall keep a record of each one's name, purpose, location and dates of use, and
      shall provide it within two working days of a request.

  - id: declared_no_subprocessors
    title: No subprocessors, as declared
    when: subprocessors_used is no
    text: >-
      The Vendor shall let no other company store, receive or access Customer Data without the
      Customer's prior written consent.

  - id: declared_subprocessor_notice
    title: Notice of new subprocessors, as declared
    when: subprocessor_changes is notice_30_days
    text: >-
      The Vendor shall give direct notice at least 30 days before a new subprocessor receives
      Customer Data, and the Customer may object or terminate without penalty.

  - id: declared_transfers
    title: Transfers, as declared
    when: transfer_basis is one of (no_transfer, adequacy, safeguards)
    text: >-
      The Vendor shall ensure that this remains true of personal data that it or its subprocessors
      process for the Customer: "{{answers.transfer_basis}}".

  - id: declared_deletion_days
    title: Deletion, as declared
    when: exit_deletion_days is at most 90 days
    text: >-
      The Vendor shall delete every copy of Customer Data, including backups and copies at
      subprocessors, within {{answers.exit_deletion_days}} of the end of this agreement or of the
      Customer's earlier request, unless a law requires it to be kept.

  - id: declared_breach_hours
    title: Hours to breach notice, as declared
    when: breach_notice_hours is at most 72 hours
    text: >-
      The Vendor shall notify the Customer directly of every personal data breach without undue
      delay, and in any event within {{answers.breach_notice_hours}} of becoming aware of it. Any
      shorter period agreed elsewhere prevails.

  - id: declared_associate_agreement
    title: Business associate agreement, as declared
    when: hipaa_agreement is one of (whole_service, listed_features)
    text: >-
      The Vendor shall sign the business associate agreement given for the Customer's assessment
      before it receives protected health information, and shall keep such an agreement with every
      subcontractor that handles that information.

  - id: declared_phi_breach_days
    title: Days to report a PHI breach, as declared
    when: hipaa_breach_days is at most 10 days
    text: >-
      The Vendor shall report a breach of unsecured protected health information without
      unreasonable delay, and within {{answers.hipaa_breach_days}} of discovery. Any shorter period
      agreed elsewhere prevails.

  - id: declared_dora_terms
    title: DORA terms, as declared
    when: dora_incident_help is one of (included, priced)
    text: >-
      The terms for financial entities that the Vendor gave for the Customer's assessment form part
      of this agreement, and prevail over the Vendor's other terms.
