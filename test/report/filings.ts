export const FILING = {
  report_id: 'R-0008',
  contract_reference: 'MSA-2026-114',
  revision: 2,
  reviewers: ['A. Analyst', 'C. Example'],
  team_of_one: { approver_reviewed: true },
  history: [
    { at: '2026-12-01T09:30:00.000Z', event: 'Sent to the vendor', by: 'P. Buyer' },
    { at: '2026-12-09T16:02:00.000Z', event: 'Submitted, as revision 1' },
    { at: '2026-12-22T11:45:00.000Z', event: 'Approved', by: 'C. Example' },
  ],
  audit_head: { number: 412, hash: '9f'.repeat(32) },
  supersedes: {
    report_id: 'R-0007',
    date: '2026-12-21',
    sha256: '0d'.repeat(32),
    reason: 'It named another contract.',
  },
};

export const CLOSURE = {
  vendor: 'Example Status Ltd',
  service: 'Public status page',
  owner: 'O. Owner',
  contract_reference: 'PO-5521',
  context: [
    { text: 'Will the service receive personal data?', answer: 'No' },
    { text: 'Will the service receive data whose exposure would do serious harm?', answer: 'No' },
    { text: 'Will the service receive business information that is not public?', answer: 'No' },
    { text: "Will the service or the vendor's staff have access to our systems?", answer: 'No' },
    { text: 'How much does the business depend on the service?', answer: 'Low' },
    { text: 'Do we expect our data to reach an AI model through this service?', answer: 'No' },
    { text: 'Which of these laws govern our use of the service?', answer: null },
  ],
  tier: { name: 'Minimal', condition: 'buyer.personal_data is no and buyer.criticality is low' },
  closed_by: 'P. Buyer',
  closed_at: '2026-12-22T14:05:00.000Z',
  reassess_on: '2029-12-22',
  audit_head: { number: 57, hash: 'c4'.repeat(32) },
};
