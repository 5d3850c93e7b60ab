import type { Area } from '../../area.js';

export const review: Area = { name: 'Review', routes: [], endpoints: [] };
