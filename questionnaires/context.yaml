# yaml-language-server: $schema=../schemas/bank-part.schema.json
# The facts that a buyer states about a purchase. Every shipped bank reads this one list, so one
# context file serves all of them.
- id: personal_data
  type: yes_no
  topic: Personal data sent
  text: Will the service receive personal data?
  help: Any information about an identifiable person counts, also when it only turns up in free text or in uploaded documents.
- id: sensitive_data
  type: yes_no
  topic: Sensitive data sent
  text: Will the service receive data whose exposure would do serious harm?
  help: For example health or biometric records, data about children, payment or identity numbers, credentials, legally privileged material or core trade secrets.
- id: confidential_data
  type: yes_no
  topic: Confidential business data sent
  text: Will the service receive business information that is not public?
  help: For example contracts, source code, prices, plans or internal correspondence.
- id: system_access
  type: yes_no
  topic: Access to our systems
  text: Will the service or the vendor's staff have access to our systems?
  help: Accounts, API tokens, network connections and software that runs inside our environment all count.
- id: criticality
  type: choice
  topic: Criticality
  text: How much does the business depend on the service?
  options:
    - { id: low, label: We could do without it for a month }
    - { id: medium, label: An outage hurts within a week }
    - { id: high, label: An outage stops us within a day }
- id: uses_ai
  type: yes_no
  topic: AI processing expected
  text: Do we expect our data to reach an AI model through this service?
  help: Answer yes whether the vendor runs the model itself or calls another company's.
- id: laws
  type: multi_choice
  topic: Laws that apply
  text: Which of these laws govern our use of the service?
  help: Ask counsel if in doubt. Each one brings its own questions into scope.
  options:
    - { id: gdpr, label: GDPR }
    - { id: hipaa, label: HIPAA }
    - { id: dora, label: DORA }
    - { id: none, label: None of these, exclusive: true }
