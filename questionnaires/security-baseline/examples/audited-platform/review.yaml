# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: independent_audit
    action: verify
    reason: A SOC 2 Type 2 report in the contracting company's name.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:9680908df577d4885b8cf2803373eac466ae1e1ab8da435eb7d2a3c0b409889a"
  - question: penetration_test
    action: verify
    reason: The summary shows signed-in tests of the application and API.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:2dbdb0f8de4de74a6be0bf2e784de74c29617e3fddaa5f8c678dce45e0f5c224"
  - question: staff_mfa
    action: verify
    reason: Seen in the settings of all three systems, with no exemptions.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:fcf14a1a27265558f52a902d841eabbdd6cb67ca5ea9d47d01953813eae87834"
  - question: database_separation
    action: verify
    reason: The application's role cannot bypass the row policy.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:2cd962aa4d3e0ef0724b128448d937ea9c1535f32ca093232616a4d534acb32d"
  - question: restore_test
    action: verify
    reason: The October exercise restored everything in under six hours.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:d7fbabeeb009b345500965f83bc8136bc2363a0200d689d7214666dda01f99e5"
  - question: buyer_system_rights
    action: verify
    reason: The integration asks only to read and write orders.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:48d3e22638b7163a3a8344dd84f6eec27a70fc4b77e280b86aa070b5e0bea235"
