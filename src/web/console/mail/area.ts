import { listMail } from '../../../workflow/mail/list.js';
import { giveUpMail, retryMail, sendTestMail } from '../../../workflow/mail/resend.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { MAIL_ROUTES } from './mail-page.js';

export const mail: Area = {
  name: 'Mail',
  routes: MAIL_ROUTES,
  endpoints: [
    endpoint('GET', '/mail', listMail),
    endpoint('POST', '/mail/test', sendTestMail),
    endpoint('POST', '/mail/:mail_id/retry', retryMail),
    endpoint('POST', '/mail/:mail_id/give-up', giveUpMail),
  ],
};
