# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: playbook_vendor_failure
    action: verify
    reason: Section 9 starts from a public report and assumes no attacker.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:bc03d65399c18b495d73c03fbe07421e5041a2cc231a676a377a61e0bbd2964a"
  - question: notify_decision_owner
    action: verify
    reason: The delegation of 2026-11-25 names both people.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:fc1ad29ee49268287c7cd7e3d473c42fb1bb02a505ef7de0e52dbdf1a8818d55"
  - question: counsel_call_point
    action: verify
    reason: Step 9.2 pages counsel when the case is opened.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:d7a5c688b31094ff14c055e2f9a442b7042de12bb97a31f745636d761aba5d00"
  - question: rehearsal_date
    action: verify
    reason: The exercise notes bear that date.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:ede13bed9364c67431ed67e5830fdc0e5082ca3894aadbb698d5fb30616cb7d2"
