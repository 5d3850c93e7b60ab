# What the rules must do. Each test changes a few answers or facts of one example.
as_of: "2026-12-20"
tests:
  # ---- The examples

  - name: A blank response scores nothing and does not pass
    expect: { score: 0, verdict: undecided, rating: unacceptable }

  - name: A well-run AI vendor passes a critical purchase with personal data
    example: critical-ai-service
    expect:
      verdict: pass
      rating: strong
      blockers: []
      rules:
        serious_vendor_finding: clear
        moderate_vendor_finding: clear
        ai_use_unexplained: clear
        ai_use_unexpected: clear
        ai_use_denied: clear
        ai_use_unassessed: clear
        ai_added_unannounced: clear
        availability_not_promised: clear
        critical_vendor_underfunded: clear
        vendor_underfunded: clear
        breach_claims_unfunded: clear
        order_not_met: clear
        proceedings_pending: clear

  - name: A competent small company with no audit passes a low-risk purchase
    example: small-saas
    expect:
      verdict: pass
      rating: acceptable
      blockers: []
      states: { model_hosting: out_of_scope, ai_models: not_asked }

  - name: AI that the buyer did not expect stops an otherwise sound purchase
    example: unexpected-ai
    expect:
      verdict: fail
      rating: conditional
      blockers: [contradiction]
      rules: { ai_use_unexpected: confirmed }

  # ---- Silence, and the included banks

  - name: Silence is no way round the question on AI
    example: small-saas
    answers: { ai_processing: { status: dont_know } }
    expect: { verdict: undecided, rules: { ai_use_unassessed: not_ruled_out } }

  - name: A high security finding limits the whole assessment
    example: critical-ai-service
    answers: { staff_mfa: partial }
    expect: { verdict: fail, rating: conditional }

  - name: A data protection knock-out decides the whole assessment
    example: critical-ai-service
    answers: { processing_agreement: policy_only }
    expect: { verdict: fail, rating: unacceptable }

  - name: Good general security does not make up for a shared prompt cache
    example: critical-ai-service
    answers: { cache_scope: all_tenants }
    expect: { verdict: fail, rules: { prompt_cache_shared: confirmed } }

  # ---- Caps

  - name: A high finding on the company or its use of AI is open
    example: critical-ai-service
    answers: { regulatory_action: unmet }
    expect: { rating: conditional, rules: { serious_vendor_finding: confirmed } }

  - name: A finding of medium severity or worse on the company or its use of AI is open
    example: critical-ai-service
    answers: { service_level_commitment: no_commitment }
    expect: { rating: acceptable, rules: { moderate_vendor_finding: confirmed } }

  - name: We expect AI processing, and the vendor has not confirmed it
    example: critical-ai-service
    answers: { ai_processing: no }
    expect: { rating: conditional, rules: { ai_use_unexplained: confirmed } }

  # ---- Contradictions

  - name: Says that our data reaches an AI model, yet our context says that it will not
    example: critical-ai-service
    context: { uses_ai: no }
    answers: { ai_processing: yes }
    expect: { rules: { ai_use_unexpected: confirmed } }

  - name: Denies that our data reaches an AI model, yet our context says that it will
    example: critical-ai-service
    answers: { ai_processing: no }
    expect: { rules: { ai_use_denied: confirmed } }

  # ---- Findings

  - name: Our data reaches an AI model whose isolation has not been assessed
    example: critical-ai-service
    context: { uses_ai: no }
    answers: { ai_processing: yes }
    expect: { rating: conditional, rules: { ai_use_unassessed: confirmed } }

  - name: A new feature can send our data to an AI model without our agreement
    example: critical-ai-service
    answers: { ai_feature_changes: no_notice }
    expect: { rating: acceptable, rules: { ai_added_unannounced: confirmed } }

  - name: A service that we depend on has no binding availability target
    example: critical-ai-service
    answers: { service_level_commitment: no_commitment }
    expect: { rating: acceptable, rules: { availability_not_promised: confirmed } }

  - name: The vendor of a critical service may not be able to operate for another year
    example: critical-ai-service
    answers: { financial_footing: under_12_months }
    expect: { rating: conditional, rules: { critical_vendor_underfunded: confirmed } }

  - name: The vendor has funds for less than 12 months
    example: critical-ai-service
    context: { criticality: medium }
    answers: { financial_footing: under_12_months }
    expect: { rating: acceptable, rules: { vendor_underfunded: confirmed } }

  - name: The vendor may be unable to pay claims after a breach
    example: critical-ai-service
    answers: { cyber_insurance: uncovered }
    expect: { rating: strong, rules: { breach_claims_unfunded: confirmed } }

  - name: The vendor has not complied with an order or settlement on security or privacy
    example: critical-ai-service
    answers: { regulatory_action: unmet }
    expect: { rating: conditional, rules: { order_not_met: confirmed } }

  - name: A formal investigation or case on security or privacy is under way
    example: critical-ai-service
    answers: { regulatory_action: pending }
    expect: { rating: acceptable, rules: { proceedings_pending: confirmed } }

  # ---- Blank tables, and weak included banks

  - name: Blank tables, with no word on them, do not pass
    example: critical-ai-service
    answers: { ai_models: null, subprocessors: null, supplier_lists: null }
    expect:
      verdict: undecided
      rules: { suppliers_unnamed: not_ruled_out }

  - name: A table that is admitted to be empty fails
    example: small-saas
    answers: { subprocessors: null, supplier_lists: incomplete }
    expect:
      verdict: fail
      rules: { suppliers_unnamed: confirmed }

  - name: A blank table that is called complete is blocked until an analyst has looked
    answers: { ai_processing: no, subprocessors_used: yes, supplier_lists: complete }
    context:
      personal_data: no
      sensitive_data: no
      confidential_data: no
      system_access: no
      criticality: low
      uses_ai: no
      laws: [none]
    expect: { blockers: [unverified] }

  - name: A vendor with no models or suppliers has nothing to list
    example: small-saas
    answers: { subprocessors_used: no }
    expect:
      verdict: pass
      states: { supplier_lists: not_asked }
      rules: { suppliers_unnamed: clear }

  - name: Other banks do not make up for security that is weak throughout
    example: critical-ai-service
    answers:
      security_owner: nobody
      production_access: broad
      vulnerability_scanning: irregular
    expect:
      verdict: fail
      rules: { security_weak_throughout: confirmed }

  - name: Other banks do not make up for data protection that is weak throughout
    example: critical-ai-service
    answers:
      location_commitment: anywhere
      data_return: partial
      contracted_security_measures: general
    expect:
      verdict: fail
      rules: { privacy_weak_throughout: confirmed }

  - name: Unannounced AI features fail for sensitive data
    example: critical-ai-service
    context: { sensitive_data: yes }
    answers: { ai_feature_changes: no_notice }
    expect:
      verdict: fail
      rules: { sensitive_data_to_new_ai: confirmed }
