# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: ai_models
    action: grade
    points: 10
    reason: Both models are named, with dates.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:168d4030b32bc91c56b779b4441fc6791f0570c624c9d39fee865ebcad5cf67c"
  - question: subprocessors
    action: grade
    points: 10
    reason: The CDN company is listed again as a model provider.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:57dde4caff048de7c4a59350ae93bdc2d3b49b8ebb32bfedba4a03670a888e62"
  - question: supplier_lists
    action: verify
    reason: Each table that was asked for is filled in, and matches the published list.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:1a78ec2d21608a1f8c598db3a7cc13549a2c5c3cad795f3529118c0f31bcb627"
