# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: subprocessors
    action: grade
    points: 9
    reason: Both suppliers have a purpose and a date.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:008a83a9cb1489547bc399cc490582c2a622b1d657cc6e7261fc409034608788"
  - question: supplier_lists
    action: verify
    reason: Each table that was asked for is filled in, and matches the published list.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:1a78ec2d21608a1f8c598db3a7cc13549a2c5c3cad795f3529118c0f31bcb627"
