# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: playbook_vendor_failure
    action: verify
    reason: No playbook was found.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:1188a29cc9e8391b9951f4ebed1d1893f99241adc40b0fe7ece3d56b18ff6ccc"
  - question: notify_decision_owner
    action: verify
    reason: The managing director confirmed that nobody has this task.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:6b457094eacbba22ce4fdf0c2eb2b214f9d532e25fb8dd43a79ccd6d346860ad"
  - question: counsel_call_point
    action: verify
    reason: No counsel is retained.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:720f1847c9e1db8be627baedc045bcdc2d1910c0d679ad9c009755b2a0c264f0"
