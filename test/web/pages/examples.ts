import { ICONS } from '../../../src/web/views/icons.js';

const items = Object.keys(ICONS).map((icon, index) => ({
  label: icon[0].toUpperCase() + icon.slice(1),
  href: `/${icon}`,
  icon,
  isCurrent: index === 1,
}));

export const FRAME = {
  title: 'Vendors',
  organisation: 'Harbour Mutual',
  csrf: 'token',
  path: '/vendors?q=a+b&page=4',
  user: { name: 'Priya Raman', roles: 'Procurement, analyst' },
  nav: [
    { items: items.slice(0, 5) },
    { label: 'Oversight', items: items.slice(5, 11) },
    { label: 'Administration', items: items.slice(11, 17) },
  ],
  banners: [{ text: 'No mail server is set up, so no mail goes out.', href: '/mail', linkText: 'See the outbox' }],
};

export const VIEW = {
  vendor: 'Northwind Inference',
  said: '\nWe wipe on release.\n  See the attached test.',
  rules: ['shared_gpu', 'no_test'],
  roles: [
    { id: 'admin', label: 'Admin', help: 'Manages users and settings.' },
    { id: 'analyst', label: 'Analyst' },
  ],
  tabs: [
    { label: 'Exceptions', href: '/exceptions', isCurrent: true, count: 7 },
    { label: 'Answers', href: '/answers' },
    { label: 'Findings', href: '/findings', count: 0 },
  ],
  services: [
    { id: 1, name: 'Chat API', status: 'sent', tone: 'neutral', score: null, due: '2026-09-01' },
    { id: 2, name: 'Embeddings', status: 'opened', tone: 'info', score: 0, due: '2026-03-27' },
    { id: 3, name: 'Fine-tuning', status: 'in_progress', tone: 'warn', score: 52.7, due: '2026-04-02' },
    { id: 4, name: 'Speech', status: 'submitted', tone: 'good', score: 91, due: null },
    { id: 5, name: 'Batch', status: 'overdue', tone: 'bad', score: 18.2, due: '2026-01-15' },
  ],
  paged: { total: 1234, page: 4, per_page: 50 },
  diagnostics: [
    {
      severity: 'error',
      code: 'unknown-option',
      file: 'scoring.rules',
      line: 22,
      column: 19,
      message: '`tenancy` has no option `shared_gpus`. Did you mean `shared_gpu`?',
      excerpt: '22 |   when tenancy is shared_gpus and gpu_wipe is never\n   |                   ^^^^^^^^^^^',
    },
  ],
};

export const FAILED = {
  action: '/vendors',
  typed: {
    revision: '6',
    ids: ['c', 'd'],
    name: '"><b>Typed</b>',
    email: 'ana@',
    password: 'secret',
    'rows.0.seats': '1,000',
    since: '30 Feb',
    notes: '\n\n</textarea> kept',
    owner: '2',
    'context.personal_data': 'no',
    roles: '',
    solo: 'no',
  },
  problems: [
    { field: 'email', message: '`ana@` is not an email address.' },
    { field: 'roles.0', message: 'Choose a role.' },
    { field: 'revision', message: 'Someone else changed this <vendor>.\nCheck it and save again.' },
  ],
};
