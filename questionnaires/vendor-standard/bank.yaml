# yaml-language-server: $schema=../../schemas/bank.schema.json
format: 1
id: vendor-standard
version: "1.0.0"
title: Standard vendor assessment
description: >-
  These questions cover your company, your security, your handling of our data and any use of AI.
  How many you see depends on what we plan to use the service for. Answer for what is in production
  today, on the plan that we are buying, and for the terms that you are prepared to sign. Use the
  comments for plans and exceptions. Do not send secrets or other customers' data as evidence.
context: ../context.yaml
sections:
  - sections/vendor-profile.yaml
  - sections/ai-use.yaml
  - { id: security, include: security-baseline, version: "1.0.0" }
  - { id: privacy, include: data-protection, version: "1.0.0" }
  - id: isolation
    include: ai-inference-isolation
    version: "1.0.0"
    ask_when: buyer.uses_ai is yes
  - sections/named-suppliers.yaml
