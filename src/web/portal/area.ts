import type { Area } from '../area.js';

export const portal: Area = { name: 'Answering', routes: [], endpoints: [] };
