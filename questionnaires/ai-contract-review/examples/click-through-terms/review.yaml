# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: contract_isolation
    action: verify
    reason: Section 9 promises only reasonable security.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:b7d2a63eaefb0f98eb8467bf7cca1a1f5462710ee829e3819c9b16822dd2e279"
  - question: contract_training
    action: verify
    reason: The licence in section 5 has no exception for training.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:078a3c0fba88958e7cd0545a584a6de78e04cef2e3dd8a0988d9e10ecbcbc1a4"
