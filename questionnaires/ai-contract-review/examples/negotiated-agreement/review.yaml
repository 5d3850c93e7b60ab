# yaml-language-server: $schema=../../../../schemas/review.schema.json
decisions:
  - question: contract_isolation
    action: verify
    reason: Addendum 3.1 names inference and prevails over the disclaimer.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:a7c32f8598817fbcc3477f5a6a4b52feb0506b0dc4cfe116bbd8bbe187f21895"
  - question: contract_notice_hours
    action: verify
    reason: Addendum 5.1 says 24 consecutive hours.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:88783a628318db403248c4d929ddf973c3f54580b37c14c46af5ae0b7142a4a9"
  - question: contract_notice_trigger
    action: verify
    reason: Addendum 5.1 runs from reasonable suspicion.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:e2f04e0676154046cbc6720a30b19106683dcf602599e64026e77a7949f3c402"
  - question: contract_training
    action: verify
    reason: Addendum 4 covers every model, and de-identified content.
    by: Risk analyst
    date: "2026-12-18"
    on: "sha256:bbc45f10b9fbb3d791f43e282c4f226ec1a471c7b3167dbaa1c30ffb2458ff02"
