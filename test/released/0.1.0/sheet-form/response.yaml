bank: every-type
version: "1.10"
vendor: Example Inference Ltd
service: Chat API
attestation: { name: A. Example, role: CISO, email: a@example.com, date: "2026-11-20" }
answers:
  caching: { value: yes, comment: "=1+1\nSecond line, with a \v vertical tab and _x0041_" }
  scope: own
  controls: [canary, zeroing]
  retention: 0
  uptime: 99.125
  tested: "2026-03-04"
  design: "- ’ ‑ — ı ș ț 评估"
  salted: { status: not_applicable, comment: "@nobody asked" }
  hosts:
    - { name: "007", region: us, uses: [gpu, disk], share: -1.5, since: "2020-02-29", audited: no }
    - { name: Example Cloud, region: eu }
  report: { status: declined }
