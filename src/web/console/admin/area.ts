import type { Area } from '../../area.js';

export const admin: Area = { name: 'Administration', routes: [], endpoints: [] };
