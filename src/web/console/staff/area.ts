import type { Area } from '../../area.js';
import { PROVIDER_ROUTES } from './provider-routes.js';
import { SIGN_IN_ROUTES } from './sign-in-pages.js';

export const staff: Area = { name: 'Staff', routes: [...SIGN_IN_ROUTES, ...PROVIDER_ROUTES], endpoints: [] };
