import type { MailState } from '../../../store/tables/outbox.js';
import { listMail } from '../../../workflow/mail/list.js';
import { giveUpMail, retryMail, sendTestMail } from '../../../workflow/mail/resend.js';
import type { Route } from '../../route.js';
import { form, page, redirect, show } from '../../route.js';

const STATES: Readonly<Record<MailState, { readonly label: string; readonly tone?: string }>> = {
  queued: { label: 'Waiting', tone: 'warn' },
  failed: { label: 'Failed', tone: 'bad' },
  sent: { label: 'Sent', tone: 'good' },
  no_server: { label: 'Not sent' },
  dropped: { label: 'Given up' },
};

const mailPage = page('/mail', listMail, (mails, { workspace, query, can }) => {
  const { mailServer } = workspace;
  const items = mails.items.map((mail) => ({
    ...mail,
    ...STATES[mail.state],
    problem: mail.state === 'no_server' ? 'No mail server was set up.' : mail.problem,
    isUnsent: mail.state === 'queued' || mail.state === 'failed',
  }));
  return show('console/mail/mail', 'Mail', {
    mails: { ...mails, items },
    subtitle: mailServer ? `Sent from ${mailServer.from}.` : 'What would have been sent, had there been a mail server.',
    hasServer: mailServer !== undefined,
    canTest: mailServer !== undefined && can(sendTestMail),
    states: Object.entries(STATES).map(([id, { label }]) => ({ id, label })),
    filters: query,
    isFiltered: Boolean(query.state || query.assessment_id),
  });
});

const back = (notice: string) => () => redirect('/mail', notice);
const again = { again: mailPage };

export const MAIL_ROUTES: readonly Route[] = [
  mailPage,
  form('/mail/test', sendTestMail, back('A test is on its way to you. Reload this page to see how it went.'), again),
  form('/mail/:mail_id/retry', retryMail, back('It is being tried again. Reload this page to see how it went.'), again),
  form('/mail/:mail_id/give-up', giveUpMail, back('The mail was given up, and will not be sent.'), again),
];
