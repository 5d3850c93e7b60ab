# What is asked. How the answers are judged is in scoring.rules.
format: 1
id: blank
version: "1.0.0"
title: Blank
context: context.yaml

sections:
  - id: general
    title: General
    questions:
      - id: first_question
        type: yes_no
        text: Is a named person responsible for the security of this service?
