import { changeAccount, getAccount } from '../../../workflow/staff/own-account.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { ACCOUNT_ROUTES } from './account-pages.js';
import { PROVIDER_ROUTES } from './provider-routes.js';
import { SIGN_IN_ROUTES } from './sign-in-pages.js';

export const staff: Area = {
  name: 'Staff',
  routes: [...SIGN_IN_ROUTES, ...PROVIDER_ROUTES, ...ACCOUNT_ROUTES],
  endpoints: [endpoint('GET', '/account', getAccount), endpoint('PATCH', '/account', changeAccount)],
};
