import type { Area } from '../../area.js';
import { UPLOAD_ENDPOINTS, UPLOAD_ROUTES } from './upload-pages.js';

export const uploads: Area = { name: 'Assessments', routes: UPLOAD_ROUTES, endpoints: UPLOAD_ENDPOINTS };
