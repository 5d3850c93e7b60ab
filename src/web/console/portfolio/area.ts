import type { Area } from '../../area.js';

export const portfolio: Area = { name: 'Portfolio', routes: [], endpoints: [] };
