import { getBank, listBanks, listBankTitles } from '../../../workflow/banks/list.js';
import { listOutdatedBanks } from '../../../workflow/drafts/editions.js';
import { listBankDrafts } from '../../../workflow/drafts/list.js';
import { startBankDraft } from '../../../workflow/drafts/start.js';
import { getBankForm, getBankSource } from '../../../workflow/publishing/downloads.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { file, page, show, type Visit } from '../../route.js';
import { pageAskedFor } from '../page-number.js';
import { bankHref, contentsView } from './views.js';

const VERSION = '/banks/:bank_id/versions/:version';

async function listedBanks<Row extends { id: string; version: string; title: string; latest: boolean }>(
  rows: readonly Row[],
  visit: Visit,
) {
  const titles = new Map((await visit.ask(listBankTitles)).map(({ id, title }) => [id, title]));
  return rows.map((bank) => ({ ...bank, title: bank.latest ? titles.get(bank.id) : bank.title, href: bankHref(bank) }));
}

export const bankList = page('/banks', listBanks, async (banks, visit) =>
  show('console/banks/list', 'Banks', {
    banks: { ...banks, items: await listedBanks(banks.items, visit) },
    outdated: visit.can(listOutdatedBanks) ? (await visit.ask(listOutdatedBanks)).items : [],
    canStart: visit.can(startBankDraft),
    drafts: visit.can(listBankDrafts) ? (await visit.ask(listBankDrafts, { page: 1, per_page: 200 })).items : [],
  }),
);

export const banks: Area = {
  name: 'Banks',
  routes: [
    bankList,
    page(VERSION, getBank, async (bank, visit) => {
      const canStart = visit.can(startBankDraft);
      const drafts = canStart ? (await visit.ask(listBankDrafts, { page: 1, per_page: 200 })).items : [];
      return show('console/banks/bank', bank.title, {
        ...bank,
        href: bankHref(bank),
        contents: contentsView(bank.contents, pageAskedFor(visit)),
        canStart,
        baseHref: bank.base && bankHref(bank.base),
        changeAction: canStart && bank.latest && `/banks/${bank.id}/change`,
        policyHref: bank.policy && bankHref(bank.policy),
        drafts: drafts.filter(({ bank_id }) => bank_id === bank.id),
      });
    }),
    file(`${VERSION}/form`, getBankForm),
    file(`${VERSION}/source`, getBankSource),
  ],
  endpoints: [
    endpoint('GET', '/banks', listBanks),
    endpoint('GET', VERSION, getBank),
    endpoint('GET', `${VERSION}/form`, getBankForm),
    endpoint('GET', `${VERSION}/source`, getBankSource),
  ],
};
