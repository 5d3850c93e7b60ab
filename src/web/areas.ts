import type { Area } from './area.js';
import { admin } from './console/admin/area.js';
import { assessments } from './console/assessments/area.js';
import { banks } from './console/banks/area.js';
import { compliance } from './console/compliance/area.js';
import { incidents } from './console/incidents/area.js';
import { operations } from './console/operations/area.js';
import { portfolio } from './console/portfolio/area.js';
import { review } from './console/review/area.js';
import { staff } from './console/staff/area.js';
import { vendors } from './console/vendors/area.js';
import { portal } from './portal/area.js';

/** Everything that the server serves, but for its assets. */
export const AREAS: readonly Area[] = [
  staff,
  admin,
  operations,
  vendors,
  assessments,
  review,
  compliance,
  portfolio,
  banks,
  incidents,
  portal,
];
