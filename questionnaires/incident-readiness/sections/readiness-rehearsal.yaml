# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: readiness_rehearsal
title: Rehearsal
questions:
  - id: rehearsal_scenario
    code: RDY-23
    type: choice
    topic: What has been rehearsed
    text: Have we rehearsed an exposure of our data inside a vendor's infrastructure?
    options:
      - id: vendor_leak
        label: A vendor's leak was rehearsed or really handled, as far as the decision to notify
      - id: other_scenario
        label: Only other incidents were rehearsed, or the exercise stopped before that decision
      - { id: never, label: No incident has been rehearsed }
    help: >-
      A tabletop exercise counts, and so does one about a similar vendor. A real case counts if we
      reviewed it afterwards. Reading the playbook through does not.
    why: >-
      Only a rehearsal shows whether people can decide in time on the little that a vendor tells
      them.
    evidence: The scenario and the notes of the exercise.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: IR-3 }
      - { framework: NIST CSF, version: "2.0", id: GV.SC-08 }

  - id: rehearsal_date
    code: RDY-24
    type: date
    topic: Last rehearsal
    text: When did we last do that?
    show_if: rehearsal_scenario is vendor_leak
    help: Give the day of the latest exercise or real case about a vendor's leak.
    why: The people and vendors of an old exercise may no longer be ours.
    evidence: The dated notes.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: IR-3 }

  - id: rehearsal_participants
    code: RDY-25
    type: multi_choice
    topic: Who took part
    text: Who took part?
    show_if: rehearsal_scenario is vendor_leak
    options:
      - { id: decision_owner, label: "The person who decides whether to notify, or the deputy" }
      - { id: counsel, label: Legal counsel }
      - { id: responders, label: The incident team }
      - { id: service_owner, label: The owner of the service or of the vendor relationship }
      - { id: none_of_them, label: None of these, exclusive: true }
    help: Tick those who were there themselves, and not played by someone else.
    why: An exercise for the security team alone leaves out the hardest decision.
    evidence: The attendance list.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: IR-3 }
      - { framework: NIST SP 800-53, version: r5, id: IR-2 }

  - id: rehearsal_actions
    code: RDY-26
    type: choice
    topic: Lessons from the rehearsal
    text: What became of the gaps that it showed?
    show_if: rehearsal_scenario is vendor_leak
    options:
      - { id: closed, label: "All are closed, or the review found none" }
      - { id: on_schedule, label: "The open ones have owners and dates, and none is overdue" }
      - { id: drifting, label: "Some are overdue or have no owner, or none was written down" }
    help: Answer from the action list as it stands today.
    why: A gap that we found and left will be there in the real incident.
    evidence: The action list.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: IR-4 }
      - { framework: NIST SP 800-53, version: r5, id: IR-3 }
