# yaml-language-server: $schema=../../schemas/bank.schema.json
# What is asked. How the answers are judged is in scoring.rules.
format: 1
id: starter
version: "1.0.0"
title: Backups
description: A few questions about how you protect our data from loss.

# Facts that the buyer states about a purchase. Vendors never see them.
context:
  - id: personal_data
    type: yes_no
    topic: Personal data sent
    text: Will the service receive personal data?

sections:
  - id: backups
    title: Backups
    questions:
      - id: backup_frequency
        type: choice
        topic: Backup frequency
        text: How often is our data backed up?
        help: Count only copies that would survive the loss of your main site.
        why: Whatever was written since the last backup can be lost.
        evidence: The backup schedule.
        options:
          - { id: daily, label: At least daily }
          - { id: weekly, label: At least weekly }
          - { id: never, label: Less often or never }

      - id: last_restore
        type: date
        topic: Last restore test
        text: When did you last restore a backup in full?
        show_if: backup_frequency is not never
