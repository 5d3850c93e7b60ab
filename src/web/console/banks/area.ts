import type { Area } from '../../area.js';

export const banks: Area = { name: 'Banks', routes: [], endpoints: [] };
