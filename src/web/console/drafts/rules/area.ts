import * as rules from '../../../../workflow/drafts/rules/rules.js';
import { endpoint } from '../../../api/endpoint.js';
import type { Area } from '../../../area.js';
import type { Visit } from '../../../route.js';
import { withQuery } from '../../sending/views.js';
import { DRAFT, draftForm, draftPage } from '../frame.js';
import { formView, listView } from './views.js';

const list = draftPage('rules', 'console/drafts/rules/list', async (visit, draft) =>
  listView(await visit.ask(rules.getDraftRules), draft.href, visit.query.search?.toString()),
);

const form = draftPage(
  'rules',
  'console/drafts/rules/form',
  async (visit, draft) => formView(await visit.ask(rules.getRuleForm), draft.href),
  '/rules/form',
);

const toList = (_output: unknown, { query }: Visit) => withQuery('/rules', { kind: query.kind });
const toForm = (_output: unknown, { query }: Visit) =>
  withQuery('/rules/form', { kind: query.kind, item_id: query.item_id });

export const draftRules: Area = {
  name: 'Banks',
  routes: [
    list,
    form,
    draftForm('/rules/add', rules.addDraftRule, form, toList),
    draftForm('/rules/change', rules.changeDraftRule, form, toForm),
    draftForm('/rules/remove', rules.removeDraftRule, form, toList),
    draftForm('/rules/confirm', rules.changeDraftRule, list),
    draftForm('/rules/severity', rules.changeDraftRule, list),
    draftForm('/key-answers/add', rules.setDraftKeyAnswers, form, toList),
    draftForm('/key-answers/change', rules.setDraftKeyAnswers, form, toForm),
    draftForm('/key-answers/remove', rules.removeDraftKeyAnswers, form, toList),
    draftForm('/clauses/add', rules.addDraftClause, form, toList),
    draftForm('/clauses/change', rules.changeDraftClause, form, toForm),
    draftForm('/clauses/remove', rules.removeDraftClause, form, toList),
  ],
  endpoints: [
    endpoint('GET', `${DRAFT}/rules`, rules.getDraftRules),
    endpoint('POST', `${DRAFT}/rules`, rules.addDraftRule),
    endpoint('PATCH', `${DRAFT}/rules/:rule_id`, rules.changeDraftRule),
    endpoint('DELETE', `${DRAFT}/rules/:rule_id`, rules.removeDraftRule),
    endpoint('POST', `${DRAFT}/key-answers`, rules.setDraftKeyAnswers),
    endpoint('DELETE', `${DRAFT}/key-answers/:position`, rules.removeDraftKeyAnswers),
    endpoint('POST', `${DRAFT}/clauses`, rules.addDraftClause),
    endpoint('PATCH', `${DRAFT}/clauses/:clause_id`, rules.changeDraftClause),
    endpoint('DELETE', `${DRAFT}/clauses/:clause_id`, rules.removeDraftClause),
  ],
};
