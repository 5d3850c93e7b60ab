import type { Area } from '../../area.js';

export const compliance: Area = { name: 'Compliance', routes: [], endpoints: [] };
