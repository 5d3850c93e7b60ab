format: 1
id: every-type
version: "1.10"
title: Every type of question
context:
  - { id: buyer_secret, type: yes_no, text: Is this for the secret project? }
sections:
  - id: service
    title: The service
    questions:
      - { id: caching, code: T-01, type: yes_no, text: Are prompts cached?, help: "=Any cache counts." }
      - id: scope
        code: T-02
        type: choice
        text: Who can hit the cache?
        show_if: caching is yes
        options:
          - { id: own, label: 'Only our account, and "nobody" else' }
          - id: shared
            label: >-
              Any customer, in any region, on any plan, at any time of day or night, whether or not they have signed
              the addendum, and also the staff of any subprocessor, and their own subprocessors in turn, for as long
              as the entry lives, which may be a very long time indeed
          - { id: plus, label: "+1 other; or -1" }
      - id: controls
        code: T-03
        type: multi_choice
        text: Which controls are in place?
        options:
          - { id: canary, label: "Canaries, hourly" }
          - { id: zeroing, label: Zeroing; of pages }
          - { id: none, label: None, exclusive: true }
      - { id: retention, code: T-04, type: number, unit: days, min: 0, text: How long are prompts kept? }
      - { id: uptime, code: T-05, type: number, unit: "%", max: 100, text: What was last year's uptime? }
      - { id: tested, code: T-06, type: date, text: When was the last test?, show_if: controls includes canary }
      - { id: design, code: T-07, type: text, text: Describe the design. }
      - { id: purge, code: T-08, type: yes_no, text: Can we purge them?, show_if: retention is more than 0 days }
      - { id: salted, code: T-09, type: yes_no, text: Are keys salted?, show_if: scope is own }
      - id: hosts
        code: T-10
        type: table
        text: Which hosts do you use?
        columns:
          - { id: name, type: text, label: Name }
          - { id: region, type: choice, label: Region, options: [{ id: eu, label: Europe }, { id: us, label: "America, North" }] }
          - { id: uses, type: multi_choice, label: Uses, options: [{ id: gpu, label: Compute }, { id: disk, label: Storage }] }
          - { id: share, type: number, label: Share }
          - { id: since, type: date, label: Since }
          - { id: audited, type: yes_no, label: Audited }
      - { id: report, code: T-11, type: file, text: Attach the test report. }
      - { id: cleared, code: T-12, type: yes_no, text: Is your staff cleared?, ask_when: buyer.buyer_secret is yes }
