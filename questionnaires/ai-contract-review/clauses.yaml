# yaml-language-server: $schema=../../schemas/clauses.schema.json
# Contract wording. Every clause is a draft for counsel, not legal advice, and is marked as such
# wherever it is shown. Each states the required term, whatever the contract says now. "Customer
# Content" means prompts, outputs, attachments and anything derived from them; align it with the
# definitions of the contract in hand. Square brackets mark what counsel must fill in.
clauses:
  - id: contract_terms_in_force
    title: Start of the protective terms
    text: >-
      The terms on confidentiality, isolation, notice and use of Customer Content bind {{vendor}}
      (the Vendor) from the earlier of signature and its first receipt of Customer Content,
      including in a trial. They continue for as long as the Vendor or a subcontractor holds any.

  - id: contract_all_use_covered
    title: All models and features covered
    text: >-
      The Vendor's duties concerning Customer Content apply to every model, feature and plan
      available to the Customer's account, including previews, betas, free use and third-party
      models. The Vendor shall disable any to which it cannot apply them until the Customer agrees
      otherwise in a signed amendment.

  - id: contract_no_weakening
    title: Precedence and changes
    text: >-
      The terms that protect Customer Content prevail over any online, click-through or
      product-specific terms. No change to them, or to a document that they incorporate, reduces
      that protection unless the Customer agrees in a signed amendment. Continued use is not
      agreement.

  - id: contract_confidential_content
    title: Confidentiality of Customer Content
    text: >-
      Customer Content means all inputs submitted by or for the Customer, all outputs generated from
      them, and all data derived from either, including embeddings, cached model state and
      fine-tuned weights. It is the Customer's confidential information whether or not it is marked
      or stored, and is not usage data. The Vendor shall use it only to provide the service to the
      Customer and shall disclose it only as this agreement permits or the law compels.

  - id: contract_inference_isolation
    title: Isolation during inference
    text: >-
      The Vendor shall ensure that Customer Content is not disclosed to, readable by or used in
      producing output for any other customer at any stage of processing. This includes, without
      limitation, model inference, accelerator memory, key-value (KV) caches, prompt and response
      caches, batching, delivery of replies and session memory, whether operated by the Vendor or a
      subcontractor. This duty is not limited to reasonable efforts, and no disclaimer concerning AI
      features or their output qualifies it.

  - id: contract_exposure_notice
    title: Notice of a cross-tenant exposure
    text: >-
      The Vendor shall notify the Customer's named contact directly, without undue delay and in any
      event within 72 consecutive hours, once it knows or reasonably suspects that Customer Content
      may have been exposed to another customer or any other unauthorised person. This applies
      whether the cause is accidental or deliberate, lies with the Vendor or a subcontractor, or
      involves personal data. Notice is due whether or not the Vendor can establish that the
      Customer's own data was involved, and shall not wait for the end of an investigation. A public
      statement is not notice. Any shorter period agreed elsewhere or required by law prevails.

  - id: contract_urgent_notice
    title: First notice for sensitive data
    text: >-
      The Vendor shall give the Customer's named contact a first notice, by telephone and in
      writing, without undue delay and in any event within 24 consecutive hours of knowing or
      reasonably suspecting that Customer Content may have been exposed. The notice may be
      incomplete and is not an admission of liability. This period prevails over any longer one.

  - id: contract_exposure_assistance
    title: Facts and assistance after an exposure
    text: >-
      After an actual or suspected exposure the Vendor shall, at no charge: (a) state the models,
      period and data concerned as far as known, and update that statement at least every 72 hours
      until the exposure is contained; (b) preserve, and supply within 72 hours of a request, the
      records that show whether Customer Content was exposed and to how many recipients; (c) give a
      written account of the cause and the fix within 30 days; and (d) help the Customer to notify
      regulators and individuals. The Customer may share this information with them and with its
      advisers, insurers and affected clients.

  - id: contract_approved_providers
    title: Approved model providers
    text: >-
      The Vendor shall send Customer Content only to the model providers listed in [schedule],
      including during an outage or overload. It shall give 30 days' direct written notice before
      adding one. If the Customer objects in that time, the Vendor shall keep Customer Content from
      that provider or let the Customer terminate without penalty and with a refund of unused fees.

  - id: contract_provider_duties
    title: Duties of model providers
    text: >-
      Before a model provider at any tier receives Customer Content, the Vendor shall ensure that it
      is bound in writing to duties of isolation, notice, use, retention and deletion no less
      protective than those in this agreement. The Vendor shall pass on a provider's notice of an
      exposure within the period that applies to its own, counted from receipt. The Vendor is liable
      for each provider's acts and omissions as for its own, whatever it recovers from that
      provider.

  - id: contract_training_ban
    title: No training on Customer Content
    text: >-
      The Vendor shall not use Customer Content, or allow it to be used, to train, tune, evaluate or
      improve any model that serves anyone other than the Customer, without the Customer's prior
      signed consent. This includes classifiers, routers and draft models, and content that is
      de-identified, aggregated or attached to feedback. No licence to improve the service overrides
      this clause.

  - id: contract_retention_and_deletion
    title: Retention and deletion
    text: >-
      The Vendor shall keep prompts and outputs that the Customer has not chosen to store for no
      more than 30 days, or any shorter period agreed, subject only to exceptions listed with a
      fixed period in [schedule]. On request, and when this agreement ends, it shall at the
      Customer's choice return or delete all Customer Content within 30 days, erase remaining copies
      and backups within 90 days, and confirm this in writing. It may keep what the law compels it
      to keep, for that purpose alone and under the protections of this agreement.

  - id: contract_audit_and_testing
    title: Audit and proof of isolation
    text: >-
      Each year the Vendor shall supply its independent audit reports and the results of tests for
      one customer's content in another's output. The Customer or its auditor may audit compliance,
      including the systems that perform inference, once a year, after an exposure and when a
      regulator requires, on reasonable notice and without access to other customers' data. The
      Customer may test isolation between its own accounts, despite any acceptable use policy.

  - id: contract_exposure_liability
    title: Liability for an exposure
    text: >-
      The Vendor shall reimburse the Customer's reasonable costs of investigating an exposure of
      Customer Content at the Vendor or a subcontractor, taking legal advice, notifying and
      supporting those affected, and answering regulators, and shall indemnify it against resulting
      third-party claims. These are direct losses. The general limits and exclusions of liability do
      not apply to such an exposure; a separate limit of [amount, no less than the Customer's
      estimate of the loss] applies instead, unless this agreement or the law leaves that liability
      unlimited. Service credits are not the sole remedy.

  - id: contract_exit_after_exposure
    title: Suspension and exit after an exposure
    text: >-
      After an actual or reasonably suspected exposure of Customer Content, the Customer may suspend
      its use, and the fees for it, until the Vendor shows that the cause is removed. Within 90 days
      of receiving the Vendor's written account, or at any time before, it may terminate with no
      period for cure. The Vendor shall then refund unused fees and credits, release any minimum
      commitment and return Customer Content in a usable form.

  - id: contract_processor_terms
    title: Processor terms
    text: >-
      The Vendor shall not process personal data in Customer Content until the parties have entered
      into terms that satisfy Article 28 of Regulation (EU) 2016/679 for every model and feature
      that the Customer uses. Those terms prevail over this agreement wherever they give more
      protection.

  - id: contract_business_associate_terms
    title: Business associate agreement
    text: >-
      The Vendor shall not create, receive, maintain or transmit protected health information for
      the Customer until the parties have signed a business associate agreement that satisfies 45
      CFR 164.504(e) and covers every model and feature that the Customer uses. Any shorter period
      for notice in this agreement continues to apply.

  - id: contract_financial_entity_terms
    title: Terms for a financial entity
    text: >-
      Before the service is used, the parties shall record in writing the provisions required by
      Article 30(2) of Regulation (EU) 2022/2554 and, where the Customer determines that the service
      supports a critical or important function, those required by Article 30(3). No other term
      limits the rights that those provisions give.
