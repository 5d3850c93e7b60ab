# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: named_suppliers
title: Your lists of models and suppliers
questions:
  - id: supplier_lists
    code: VS-10
    type: choice
    topic: Lists of models and suppliers
    text: Do your tables in this form name every AI model and every company that receives our data?
    show_if: ai_processing is yes or subprocessors_used is yes
    options:
      - { id: complete, label: The tables are filled in and name every one }
      - { id: incomplete, label: "A table is empty, or leaves out a model or company" }
    help: >-
      This means the tables of models, subprocessors and model providers, where you were shown them.
      A link or a description such as "leading providers" does not name anyone.
    why: >-
      We cannot assess a company that we do not know of, or recognise its incident as ours.
    evidence: A data-flow diagram or published list that shows the same names.
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.21 }
      - { framework: NIST SP 800-53, version: r5, id: SA-9 }
