import type { Area } from '../../area.js';

export const incidents: Area = { name: 'Incidents', routes: [], endpoints: [] };
