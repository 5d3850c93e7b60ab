# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: personal_data_breaches
title: Personal data breaches
help: >-
  A breach includes accidental loss, change or disclosure, at your company or at a subprocessor.
  Answer for the terms that govern personal data, which may differ from your general terms.
ask_when: buyer.personal_data is yes
questions:
  - id: breach_notice_term
    code: DP-26
    type: choice
    topic: Promise of breach notice
    text: What do those terms promise about telling us of a personal data breach?
    options:
      - id: fixed_deadline
        label: Notice without undue delay, and within a fixed time at the latest
      - { id: undue_delay, label: "Notice without undue delay, with no fixed time" }
      - { id: no_promise, label: "No notice, or notice only at the vendor's discretion" }
    help: The notice must come to us directly. A status page does not count.
    why: >-
      The GDPR requires a processor to tell its customer without undue delay, but sets no number of
      hours. Only the contract can.
    evidence: The wording of the term.
    refs:
      - { framework: GDPR, version: "2016/679", id: Art. 33(2) }
      - { framework: NIST SP 800-53, version: r5, id: SR-8 }
      - { framework: SOC 2, version: "2017", id: P6.5 }

  - id: breach_notice_hours
    code: DP-27
    type: number
    topic: Hours to breach notice
    text: What is that time, in hours?
    show_if: breach_notice_term is fixed_deadline
    unit: hours
    min: 1
    max: 8760
    help: >-
      Count clock hours, including weekends. If the term is in working days, give the longest time
      that it could mean.
    why: Until we hear from you, we can neither limit the harm nor warn anyone.
    evidence: The term that states the deadline.
    refs:
      - { framework: GDPR, version: "2016/679", id: Art. 33(2) }
      - { framework: NIST SP 800-53, version: r5, id: SR-8 }

  - id: breach_notice_trigger
    code: DP-28
    type: choice
    topic: Trigger for breach notice
    text: Which breaches do you report, and from when?
    show_if: breach_notice_term is not no_promise
    options:
      - { id: on_awareness, label: "Every breach, from when the vendor becomes aware of it" }
      - id: after_investigation
        label: Every breach, but only once the investigation is complete
      - { id: if_serious, label: Only breaches that the vendor judges to be serious }
    help: >-
      You are aware once you are reasonably certain that a breach has occurred. You need not yet
      know its extent.
    why: Judging the risk to people is our duty, and we cannot judge what we have not heard of.
    evidence: The wording that starts the clock.
    refs:
      - { framework: GDPR, version: "2016/679", id: Art. 33(2) }
      - { framework: GDPR, version: "2016/679", id: Art. 4(12) }

  - id: breach_notice_content
    code: DP-29
    type: multi_choice
    topic: Content of a breach notice
    text: What do you undertake to give us after a breach?
    show_if: breach_notice_term is not no_promise
    options:
      - id: nature
        label: What happened, with the kinds and rough numbers of people and records
      - { id: consequences, label: "The likely consequences, and the measures taken or proposed" }
      - { id: contact, label: A contact who can tell us more }
      - { id: updates, label: Updates as more is learned }
      - { id: individuals, label: Help in identifying and telling the people affected }
      - { id: bare_notice, label: Only the fact that there was a breach, exclusive: true }
    help: A first notice may be incomplete.
    why: >-
      We need these facts to notify an authority and, where the risk is high, the people affected.
    evidence: The term, or your notice template.
    refs:
      - { framework: GDPR, version: "2016/679", id: Art. 33(3) }
      - { framework: GDPR, version: "2016/679", id: Art. 33(4) }
      - { framework: GDPR, version: "2016/679", id: Art. 34 }
      - { framework: GDPR, version: "2016/679", id: Art. 28(3)(f) }
