import type { Area } from '../../area.js';

export const operations: Area = { name: 'Operations', routes: [], endpoints: [] };
