# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: subprocessors
    action: grade
    points: 9
    reason: Both suppliers have a purpose and a date.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:008a83a9cb1489547bc399cc490582c2a622b1d657cc6e7261fc409034608788"
