# yaml-language-server: $schema=../../schemas/clauses.schema.json
# Contract wording. Every clause is a draft for counsel, not legal advice, and is marked as such
# wherever it is shown. "Customer Data" means whatever the customer or its users put into the
# service, and anything derived from it; align it with the definitions of the contract in hand.
clauses:
  # Named by findings. Each states the required practice, whatever the vendor answered.
  - id: no_unapproved_ai
    title: No AI processing without approval
    text: >-
      Neither the Vendor nor its subcontractors shall submit Customer Data to an AI model, in the
      service or in an internal tool, except for uses that the Customer has approved in writing. A
      new feature that would do so shall stay off until the Customer's administrator turns it on.

  - id: named_suppliers_only
    title: Named models and suppliers
    text: >-
      Before it receives any of the Customer's data, the Vendor shall name in writing each AI model
      and each other company that will receive that data, and shall disclose it to no other without
      prior notice.

  - id: availability_target
    title: Availability
    text: >-
      The Vendor shall meet the monthly availability target stated in this agreement, report against
      it each month, and credit the Customer as stated for each miss. The Customer may terminate
      without penalty after three misses in 12 months.

  - id: business_failure
    title: Early warning and exit
    text: >-
      As far as the law allows, the Vendor shall tell the Customer within five working days if it
      expects to be unable to pay its debts or to continue the service within the next six months.
      The Customer may then terminate without penalty, and the Vendor shall keep Customer Data
      available for export for at least 90 days.

  - id: breach_insurance
    title: Insurance
    text: >-
      During this agreement and for 12 months afterwards, the Vendor shall hold insurance that
      covers customers' claims arising from a security breach, with at least the limit stated in
      this agreement, and shall provide a certificate on request.

  - id: regulatory_disclosure
    title: Regulatory action
    text: >-
      The Vendor shall comply with every order and settlement that binds it on security or privacy.
      Unless the law forbids it, it shall tell the Customer within 10 days of any formal
      investigation, ruling or settlement on those matters that concerns the service.

  # Good answers on which the rating relies. Each applies when its condition is true.
  - id: declared_no_ai
    title: No AI processing, as declared
    when: ai_processing is no
    text: >-
      {{vendor}} (the Vendor) warrants that no Customer Data reaches an AI model, whether run by the
      Vendor or by another company, and shall not change this without the Customer's prior written
      consent.

  - id: declared_ai_models
    title: AI models, as declared
    when: ai_processing is yes
    text: >-
      {{vendor}} (the Vendor) warrants that the list of AI models and providers given for the
      Customer's assessment is complete. It shall keep a record of each provider and model that
      receives Customer Data, with the dates of use, and shall provide it within two working days of
      a request.

  - id: declared_ai_changes
    title: New uses of AI, as declared
    when: ai_feature_changes is one of (opt_in, notice)
    text: >-
      Before a new feature or internal tool sends Customer Data to an AI model, the Vendor shall do
      as it has declared: "{{answers.ai_feature_changes}}".

  - id: declared_service_level
    title: Availability, as declared
    when: service_level_commitment is one of (met, missed)
    text: >-
      The service level agreement given for the Customer's assessment, with its target and remedy,
      forms part of this agreement.

  - id: declared_insurance
    title: Insurance, as declared
    when: cyber_insurance is insured
    text: >-
      During this agreement the Vendor shall maintain insurance for customers' claims after a
      security breach, with cover no lower than it has declared.
