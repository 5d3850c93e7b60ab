# yaml-language-server: $schema=../../schemas/tests.schema.json
# What the rules must do. Each test starts from a folder under examples/ and changes a few things.
as_of: "2026-12-01"
tests:
  - name: A careful vendor passes
    example: careful-vendor
    expect:
      verdict: pass
      rating: strong
      rules: { untested_backups: clear, serious_finding: clear, no_backups: clear }

  - name: An old restore test limits the rating
    example: careful-vendor
    answers: { last_restore: "2024-05-01" }
    expect:
      rating: conditional
      rules: { untested_backups: confirmed, serious_finding: confirmed }

  - name: No backups rule a vendor out for personal data
    example: careful-vendor
    answers: { backup_frequency: never }
    expect:
      verdict: fail
      rules: { no_backups: confirmed }

  - name: A blank response earns nothing
    expect: { score: 0, verdict: undecided }
