# What the rules must do. Each test changes a few answers or facts of one example.
as_of: "2026-12-20"
tests:
  # ---- The examples

  - name: A blank response scores nothing and does not pass
    expect: { score: 0, verdict: undecided, rating: unacceptable }

  - name: An audited platform passes a critical purchase, with no rule against it
    example: audited-platform
    expect:
      verdict: pass
      rating: strong
      blockers: []
      rules:
        passwords_guard_our_data: clear
        data_sent_in_clear: clear
        customers_not_separated: clear
        serious_security_finding: clear
        moderate_security_finding: clear
        security_self_reported: clear
        high_stakes_untested: clear
        sensitive_unaudited: clear
        critical_recovery_unproven: clear
        system_access_denied: clear
        system_access_unexpected: clear
        storage_both_denied_and_described: clear
        recovery_point_unsupported: clear
        audit_without_policies: clear
        security_unowned: clear
        security_unmanaged: clear
        suppliers_unreviewed: clear
        systems_not_inventoried: clear
        audit_not_current: clear
        audit_failure_open: clear
        penetration_test_lacking: clear
        penetration_issues_open: clear
        staff_mfa_missing: clear
        admin_accounts_shared: clear
        production_access_excessive: clear
        leavers_keep_access: clear
        user_sign_in_weak: clear
        secrets_exposed: clear
        buyer_access_excessive: clear
        buyer_credentials_exposed: clear
        traffic_unencrypted: clear
        old_protocols_accepted: clear
        stored_data_unencrypted: clear
        storage_encryption_gaps: clear
        changes_unreviewed: clear
        libraries_unchecked: clear
        customer_data_in_testing: clear
        releases_built_by_hand: clear
        critical_fixes_slow: clear
        known_flaws_unmanaged: clear
        no_security_contact: clear
        internal_services_exposed: clear
        intrusion_untraceable: clear
        security_logs_short: clear
        alerts_unwatched: clear
        account_activity_hidden: clear
        database_separation_fragile: clear
        separation_weakly_assured: clear
        files_open_by_link: clear
        impersonation_unlogged: clear
        data_could_be_lost: clear
        backups_fragile: clear
        recovery_doubtful: clear
        single_data_centre: clear
        incident_plan_missing: clear
        incidents_need_not_be_told: clear
        incident_notice_open_ended: clear
        incidents_unrecorded: clear
        past_breach_mishandled: clear
        staff_unprepared: clear
        devices_unmanaged: clear

  - name: A competent small company with no audit passes a low-risk purchase
    example: small-saas
    expect: { verdict: pass, rating: acceptable, blockers: [] }

  - name: A certificate does not make up for open doors
    example: certified-but-careless
    expect:
      verdict: fail
      rules: { staff_mfa_missing: confirmed, penetration_issues_open: confirmed }

  # ---- Context, silence and edges

  - name: No audit is needed for ordinary personal data
    example: audited-platform
    answers: { independent_audit: no_audit }
    expect: { verdict: pass, rating: acceptable }

  - name: The audited platform can also take sensitive data
    example: audited-platform
    context: { sensitive_data: yes }
    expect: { verdict: pass }

  - name: Silence on staff sign-in alone keeps a vendor from passing
    example: small-saas
    answers: { staff_mfa: { status: declined } }
    expect: { verdict: undecided, rules: { staff_mfa_missing: not_ruled_out } }

  - name: Owning up to a well-handled breach costs nothing
    example: audited-platform
    answers: { past_breach: occurred, past_breach_handling: told_and_fixed }
    expect: { verdict: pass, rating: strong }

  - name: Values on the edge of each limit are allowed
    example: audited-platform
    answers:
      audit_date: "2025-09-20"
      penetration_test_date: "2025-12-20"
      leaver_access_hours: 72
      critical_patch_days: 30
      security_log_days: 90
      recovery_hours: 24
    expect: { verdict: pass, rules: { moderate_security_finding: clear } }

  # ---- Knock-outs

  - name: A staff password alone would open our data or systems
    example: audited-platform
    answers: { staff_mfa: password_only }
    expect: { rating: unacceptable, rules: { passwords_guard_our_data: confirmed } }

  - name: Our data or credentials would cross public networks unencrypted
    example: audited-platform
    answers: { transit_encryption: cleartext }
    expect: { rating: unacceptable, rules: { data_sent_in_clear: confirmed } }

  - name: Nothing reliable would keep other customers from our records
    example: audited-platform
    answers: { database_separation: not_separated }
    expect: { rating: unacceptable, rules: { customers_not_separated: confirmed } }

  # ---- Caps

  - name: A high or critical security finding is open
    example: audited-platform
    answers: { production_access: shared_accounts }
    expect: { rating: conditional, rules: { serious_security_finding: confirmed } }

  - name: A security finding of medium severity or worse is open
    example: audited-platform
    answers: { security_owner: nobody }
    expect: { rating: acceptable, rules: { moderate_security_finding: confirmed } }

  - name: No current independent audit has seen the whole service in operation
    example: audited-platform
    answers: { independent_audit: design }
    expect: { rating: acceptable, rules: { security_self_reported: confirmed } }

  - name: A high-risk purchase, with no full independent penetration test in 12 months
    example: audited-platform
    answers: { penetration_test_date: "2025-12-19" }
    expect: { rating: conditional, rules: { high_stakes_untested: confirmed } }

  - name: Sensitive data, with no current audit of the whole service in operation
    example: audited-platform
    context: { sensitive_data: yes }
    answers: { audit_scope: part }
    expect: { rating: conditional, rules: { sensitive_unaudited: confirmed } }

  - name: A critical service, with no proof that it can be back within a day
    example: audited-platform
    answers: { recovery_hours: 25 }
    expect: { rating: conditional, rules: { critical_recovery_unproven: confirmed } }

  # ---- Contradictions

  - name: Denies needing access to our systems, yet our context says that it will have some
    example: audited-platform
    answers: { buyer_system_rights: no_access }
    expect: { rules: { system_access_denied: confirmed } }

  - name: Needs access to our systems, yet our context says that it will have none
    example: audited-platform
    context: { system_access: no }
    answers: { buyer_system_rights: limited }
    expect: { rules: { system_access_unexpected: confirmed } }

  - name: Claims to store no customer data, yet describes how stored data is separated
    example: audited-platform
    answers: { backups: nothing_stored }
    expect: { rules: { storage_both_denied_and_described: confirmed } }

  - name: Claims to lose less than a day of data, yet has no daily backup
    example: audited-platform
    answers: { backups: irregular }
    expect: { rules: { recovery_point_unsupported: confirmed } }

  - name: Claims a clean audit of controls in operation, yet has no adopted policies
    example: audited-platform
    answers: { security_policies: unwritten, audit_result: clean }
    expect: { rules: { audit_without_policies: confirmed } }

  # ---- Findings

  - name: Nobody is responsible for security
    example: audited-platform
    answers: { security_owner: nobody }
    expect: { rating: acceptable, rules: { security_unowned: confirmed } }

  - name: Security policies or risks are unwritten or out of date
    example: audited-platform
    answers: { security_risk_review: informal }
    expect: { rating: acceptable, rules: { security_unmanaged: confirmed } }

  - name: Suppliers get access to customer data with no security review
    example: audited-platform
    answers: { supplier_security_review: reputation }
    expect: { rating: acceptable, rules: { suppliers_unreviewed: confirmed } }

  - name: There is no current inventory of production systems
    example: audited-platform
    answers: { asset_inventory: incomplete }
    expect: { rating: strong, rules: { systems_not_inventoried: confirmed } }

  - name: No current audit covers the whole service in operation
    example: audited-platform
    answers: { audit_date: "2025-09-19" }
    expect: { rating: acceptable, rules: { audit_not_current: confirmed } }

  - name: An auditor's serious objection is unresolved
    example: audited-platform
    answers: { audit_result: serious_open }
    expect: { rating: conditional, rules: { audit_failure_open: confirmed } }

  - name: The service has had no full independent penetration test in 12 months
    example: audited-platform
    context: { criticality: medium, system_access: no }
    answers: { penetration_test: scans_only }
    expect: { rating: acceptable, rules: { penetration_test_lacking: confirmed } }

  - name: Serious issues from a penetration test are still open
    example: audited-platform
    answers: { penetration_test_issues: still_open }
    expect: { rating: conditional, rules: { penetration_issues_open: confirmed } }

  - name: Some staff accounts need only a password
    example: audited-platform
    answers: { staff_mfa: partial }
    expect: { rating: conditional, rules: { staff_mfa_missing: confirmed } }

  - name: Administrators share an account or key
    example: audited-platform
    answers: { production_access: shared_accounts }
    expect: { rating: conditional, rules: { admin_accounts_shared: confirmed } }

  - name: Production rights are wider than needed, or are not reviewed
    example: audited-platform
    answers: { production_access: broad }
    expect: { rating: acceptable, rules: { production_access_excessive: confirmed } }

  - name: Leavers can keep access for more than 72 hours
    example: audited-platform
    answers: { leaver_access_hours: 73 }
    expect: { rating: acceptable, rules: { leavers_keep_access: confirmed } }

  - name: We cannot require strong sign-in for our users
    example: audited-platform
    answers: { customer_sign_in: optional }
    expect: { rating: acceptable, rules: { user_sign_in_weak: confirmed } }

  - name: Production secrets are kept in code, images, documents or chat
    example: audited-platform
    answers: { secrets_storage: in_code }
    expect: { rating: conditional, rules: { secrets_exposed: confirmed } }

  - name: The vendor would hold broad or irrevocable rights in our systems
    example: audited-platform
    answers: { buyer_system_rights: broad }
    expect: { rating: conditional, rules: { buyer_access_excessive: confirmed } }

  - name: Credentials to our systems get no special protection
    example: audited-platform
    answers: { buyer_credential_handling: ordinary }
    expect: { rating: conditional, rules: { buyer_credentials_exposed: confirmed } }

  - name: Some traffic crosses public networks unencrypted
    example: audited-platform
    answers: { transit_encryption: cleartext }
    expect: { rating: unacceptable, rules: { traffic_unencrypted: confirmed } }

  - name: Outdated encryption protocols are accepted
    example: audited-platform
    answers: { transit_encryption: old_protocols }
    expect: { rating: acceptable, rules: { old_protocols_accepted: confirmed } }

  - name: Data that needs protection would be stored unencrypted, or beside its keys
    example: audited-platform
    answers: { storage_encryption: unencrypted }
    expect: { rating: conditional, rules: { stored_data_unencrypted: confirmed } }

  - name: Some stored copies are unencrypted, or the keys sit beside them
    example: audited-platform
    answers: { key_management: beside_data }
    expect: { rating: acceptable, rules: { storage_encryption_gaps: confirmed } }

  - name: One person can change production with no review
    example: audited-platform
    answers: { change_review: unchecked }
    expect: { rating: acceptable, rules: { changes_unreviewed: confirmed } }

  - name: Libraries are not checked for known flaws
    example: audited-platform
    answers: { development_checks: [secrets] }
    expect: { rating: acceptable, rules: { libraries_unchecked: confirmed } }

  - name: Real customer data can be copied out of production
    example: audited-platform
    answers: { test_environment_data: copied }
    expect: { rating: conditional, rules: { customer_data_in_testing: confirmed } }

  - name: Releases can be built and shipped from a person's own machine
    example: audited-platform
    answers: { release_integrity: manual }
    expect: { rating: acceptable, rules: { releases_built_by_hand: confirmed } }

  - name: A critical flaw can stay open to the internet for more than 30 days
    example: audited-platform
    answers: { critical_patch_days: 31 }
    expect: { rating: conditional, rules: { critical_fixes_slow: confirmed } }

  - name: Production is not regularly scanned, or runs unsupported software
    example: audited-platform
    answers: { vulnerability_scanning: irregular }
    expect: { rating: acceptable, rules: { known_flaws_unmanaged: confirmed } }

  - name: Outsiders have no direct way to report a flaw
    example: audited-platform
    answers: { vulnerability_reports: general_support }
    expect: { rating: strong, rules: { no_security_contact: confirmed } }

  - name: A database or administration port is open to the internet
    example: audited-platform
    answers: { network_exposure: open }
    expect: { rating: conditional, rules: { internal_services_exposed: confirmed } }

  - name: Nobody could tell afterwards who had reached our data
    example: audited-platform
    answers: { security_logging: partial }
    expect: { rating: conditional, rules: { intrusion_untraceable: confirmed } }

  - name: Security logs are kept for less than 90 days
    example: audited-platform
    answers: { security_log_days: 89 }
    expect: { rating: acceptable, rules: { security_logs_short: confirmed } }

  - name: An attack could go unseen for days
    example: audited-platform
    answers: { alert_response: working_hours }
    expect: { rating: acceptable, rules: { alerts_unwatched: confirmed } }

  - name: We cannot see who did what in our own account
    example: audited-platform
    answers: { customer_audit_log: unavailable }
    expect: { rating: strong, rules: { account_activity_hidden: confirmed } }

  - name: A missing or forged customer filter could expose our records unnoticed
    example: audited-platform
    answers: { database_separation: per_query, tenant_access_tests: periodic }
    expect: { rating: conditional, rules: { database_separation_fragile: confirmed } }

  - name: Separation of stored data is untested, or rests on every query being right
    example: audited-platform
    answers: { database_separation: per_query }
    expect: { rating: acceptable, rules: { separation_weakly_assured: confirmed } }

  - name: Anyone who learns a file's address can fetch it
    example: audited-platform
    answers: { file_separation: secret_links }
    expect: { rating: conditional, rules: { files_open_by_link: confirmed } }

  - name: Staff can open our account without leaving a record
    example: audited-platform
    answers: { support_impersonation: unlogged }
    expect: { rating: conditional, rules: { impersonation_unlogged: confirmed } }

  - name: A service that we depend on has no daily backup
    example: audited-platform
    answers: { backups: irregular, data_loss_hours: 168 }
    expect: { rating: conditional, rules: { data_could_be_lost: confirmed } }

  - name: One mistake or stolen account could destroy our data
    example: audited-platform
    answers: { backups: same_control }
    expect: { rating: acceptable, rules: { backups_fragile: confirmed } }

  - name: Recovery is untested, or would take more than three days
    example: audited-platform
    context: { criticality: medium }
    answers: { restore_test: nothing }
    expect: { rating: acceptable, rules: { recovery_doubtful: confirmed } }

  - name: A critical service depends on one data centre
    example: audited-platform
    answers: { site_redundancy: single_site }
    expect: { rating: acceptable, rules: { single_data_centre: confirmed } }

  - name: There is no usable plan for a security incident
    example: audited-platform
    answers: { incident_plan: no_plan }
    expect: { rating: acceptable, rules: { incident_plan_missing: confirmed } }

  - name: An incident that affects our data or systems could be reported late or never
    example: audited-platform
    answers: { incident_notice: no_promise }
    expect: { rating: conditional, rules: { incidents_need_not_be_told: confirmed } }

  - name: The contract does not promise notice of an incident within 72 hours
    example: audited-platform
    context: { personal_data: no, confidential_data: yes, system_access: no, criticality: medium }
    answers: { incident_notice: undue_delay }
    expect: { rating: acceptable, rules: { incident_notice_open_ended: confirmed } }

  - name: The vendor does not know whether it has had a breach
    example: audited-platform
    answers: { past_breach: not_tracked }
    expect: { rating: conditional, rules: { incidents_unrecorded: confirmed } }

  - name: A past breach is unresolved, or customers were not told
    example: audited-platform
    answers: { past_breach: occurred, past_breach_handling: untold }
    expect: { rating: conditional, rules: { past_breach_mishandled: confirmed } }

  - name: Staff get access without checks or training
    example: audited-platform
    answers: { security_training: untrained }
    expect: { rating: strong, rules: { staff_unprepared: confirmed } }

  - name: Customer data can be reached from unchecked devices
    example: audited-platform
    context: { system_access: no }
    answers: { staff_devices: any_device }
    expect: { rating: acceptable, rules: { devices_unmanaged: confirmed } }

  # ---- Irrelevant, stale and evasive answers

  - name: No audit is at most acceptable
    example: audited-platform
    context: { system_access: no, criticality: medium }
    answers: { independent_audit: no_audit }
    expect:
      rating: acceptable
      rules: { security_self_reported: confirmed }

  - name: An audit of part of the service rates no better
    example: audited-platform
    context: { system_access: no, criticality: medium }
    answers: { audit_scope: part }
    expect:
      rating: acceptable
      rules: { security_self_reported: confirmed }

  - name: A stale audit rates no better
    example: audited-platform
    context: { system_access: no, criticality: medium }
    answers: { audit_date: "2015-01-01" }
    expect:
      rating: acceptable
      rules: { security_self_reported: confirmed }

  - name: An audit of another service rates no better, and its date and result earn nothing
    example: audited-platform
    context: { system_access: no, criticality: medium }
    answers: { audit_scope: other_service }
    expect:
      rating: acceptable
      points: { audit_date: 0, audit_result: 0 }
      rules: { security_self_reported: confirmed }

  - name: Silence on the scope of an audit rates no better
    example: audited-platform
    context: { system_access: no, criticality: medium }
    answers: { audit_scope: null }
    expect:
      verdict: undecided
      rules: { security_self_reported: not_ruled_out }

  - name: Stale policies rate no better than none
    example: audited-platform
    answers: { security_policies: stale }
    expect:
      rating: acceptable
      rules: { security_unmanaged: confirmed }

  - name: Notice with no deadline does no better than a long deadline
    example: audited-platform
    context: { system_access: no, criticality: medium }
    answers: { incident_notice: undue_delay }
    expect:
      verdict: fail
      rules: { incidents_need_not_be_told: confirmed }

  - name: Keeping no record of breaches does no better than a mishandled one
    example: audited-platform
    answers: { past_breach: not_tracked }
    expect:
      verdict: fail
      rules: { incidents_unrecorded: confirmed }

  - name: Late notice of a past breach is a medium finding
    example: audited-platform
    answers: { past_breach: occurred, past_breach_handling: told_late }
    expect:
      rating: acceptable
      rules: { past_breach_told_late: confirmed }

  # ---- Open paths that a good score must not cover

  - name: Passwords alone for our users fail
    example: audited-platform
    answers: { customer_sign_in: password_only }
    expect:
      verdict: fail
      rules: { user_passwords_alone: confirmed }

  - name: Keys beside sensitive data fail
    example: audited-platform
    context: { sensitive_data: yes }
    answers: { key_management: beside_data }
    expect:
      verdict: fail
      rules: { stored_data_unencrypted: confirmed }

  - name: Unsupported software that is not contained fails
    example: audited-platform
    answers: { unsupported_software: uncontained }
    expect:
      verdict: fail
      rules: { unfixable_software_exposed: confirmed }

  - name: No alerts fail
    example: audited-platform
    answers: { alert_response: no_alerts }
    expect:
      verdict: fail
      rules: { intrusion_unnoticed: confirmed }

  - name: Access to our systems from any device fails
    example: audited-platform
    answers: { staff_devices: any_device }
    expect:
      verdict: fail
      rules: { any_device_reaches_us: confirmed }

  - name: Missing basics in three areas fail with no high finding
    example: audited-platform
    answers:
      security_owner: nobody
      production_access: broad
      vulnerability_scanning: irregular
    expect:
      verdict: fail
      rules: { security_weak_throughout: confirmed, serious_security_finding: clear }

  - name: Missing basics in two areas can pass
    example: audited-platform
    answers: { security_owner: nobody, production_access: broad }
    expect:
      verdict: pass
      rules: { security_weak_throughout: clear }
