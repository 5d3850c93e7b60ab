decisions:
  - { question: retention, action: verify, reason: Checked., on: "sha256:e6475a340c012cebf8ef29b0df00f5412ec5ff9a43c99ec1d057266b086af27d" }
  - { question: controls, action: verify, reason: Checked., on: "sha256:d8a28ac4fb23d36b9ad8c9d3b5afd6e7647577c2c72a677c87954ca4cff7369b" }
  - { question: hosts, action: verify, reason: Checked., on: "sha256:40ede3da124ddaeb812e92d12f7072a7002565ae3fd80a17309e2f2047579ce6" }
  - { question: caching, action: correct, value: yes, reason: Checked., on: "sha256:936a4c5c19215876eca703c535a53a7c3788ee00f71bbdd1c5749ab15efa1de5" }
  - { question: salted, action: accept_not_applicable, reason: Checked., on: "sha256:78e23b8c5f68ab78f141fb34b220256adba33584f050e3e0fe1e04988d9cd775" }
  - { question: design, action: reject, reason: Checked., on: "sha256:0dc1d844bf243d98272eac86c95a1d0aa394c015e1c34905a922163decd77f55" }
  - { rule: shared_cache, action: waive, until: "2027-06-30", reason: Agreed. }
