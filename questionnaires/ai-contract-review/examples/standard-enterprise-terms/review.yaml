# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: contract_isolation
    action: verify
    reason: Annex 4 is the only term on separation.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:1a68ea25b1cbe5a0e23d6435ede181e973c645b3b6365a98b9877320cf874e40"
  - question: contract_notice_trigger
    action: verify
    reason: Section 8.1 waits for confirmation about our own data.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:2b6bb4a00b43f675a2bf8f6fe317763db2285f7c540a80e3a1cbbb90bbb41269"
  - question: contract_training
    action: verify
    reason: Section 6.3 bans all training and evaluation.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:d3a94713973ef1d5b2b5b3d8e871159683dc3ba4e88e4d755a7036fcfd873097"
