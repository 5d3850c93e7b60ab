# yaml-language-server: $schema=../../../../schemas/context.schema.json
personal_data: no
sensitive_data: no
confidential_data: no
system_access: no
criticality: low
uses_ai: no
laws: [none]
