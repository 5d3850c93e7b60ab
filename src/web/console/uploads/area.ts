import type { Area } from '../../area.js';
import { MAILED_ENDPOINTS, MAILED_ROUTES } from './upload-pages.js';

export const uploads: Area = { name: 'Uploads', routes: MAILED_ROUTES, endpoints: MAILED_ENDPOINTS };
