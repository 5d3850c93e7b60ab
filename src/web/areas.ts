import type { Area } from './area.js';
import { approval } from './console/approval/area.js';
import { audit } from './console/audit/area.js';
import { banks } from './console/banks/area.js';
import { contracts } from './console/contracts/area.js';
import { drafts } from './console/drafts/area.js';
import { draftQuestions } from './console/drafts/questions/area.js';
import { draftRules } from './console/drafts/rules/area.js';
import { draftScoring } from './console/drafts/scoring/area.js';
import { draftTests } from './console/drafts/tests/area.js';
import { draftText } from './console/drafts/text/area.js';
import { effects } from './console/effects/area.js';
import { incidents } from './console/incidents/area.js';
import { mail } from './console/mail/area.js';
import { portfolio } from './console/portfolio/area.js';
import { privacy } from './console/privacy/area.js';
import { publishing } from './console/publishing/area.js';
import { reports } from './console/reports/area.js';
import { review } from './console/review/area.js';
import { scoring } from './console/scoring/area.js';
import { sending } from './console/sending/area.js';
import { administration, staff } from './console/staff/area.js';
import { uploads } from './console/uploads/area.js';
import { vendors } from './console/vendors/area.js';
import { health } from './health.js';
import { portal } from './portal/area.js';

/** Everything that the server serves, but for its assets. */
export const AREAS: readonly Area[] = [
  staff,
  administration,
  privacy,
  mail,
  vendors,
  sending,
  uploads,
  review,
  scoring,
  approval,
  reports,
  contracts,
  audit,
  portfolio,
  banks,
  drafts,
  effects,
  draftQuestions,
  draftText,
  draftTests,
  draftScoring,
  draftRules,
  publishing,
  incidents,
  portal,
  { name: 'Health', routes: [health], endpoints: [] },
];
