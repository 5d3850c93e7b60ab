# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: incident_periods
    action: grade
    points: 10
    reason: The row matches the published model and period, and our own usage records.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:8742d5c03ce7bc32290724d95844a9ba05b757514c2345b2288f0965230bb734"
