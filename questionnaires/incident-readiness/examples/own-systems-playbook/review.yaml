# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: playbook_vendor_failure
    action: verify
    reason: Every scenario in the playbook starts from our own alerts.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:f7edbf00deafc0cc0a2a107cb8a9333e896bce9bf3de8581649355d74dc21b0d"
  - question: notify_decision_owner
    action: verify
    reason: The board minute of 2026-05-06 names both people.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:fc1ad29ee49268287c7cd7e3d473c42fb1bb02a505ef7de0e52dbdf1a8818d55"
  - question: counsel_call_point
    action: verify
    reason: Step 6 calls counsel for a confirmed breach.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:e78bf46827cb018685e26f83165751e47dc511ec8477497f7d907764dcc3901e"
