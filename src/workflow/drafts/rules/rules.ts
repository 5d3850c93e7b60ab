import { z } from 'zod';
import { banksIn } from '../../../bank/bank.js';
import { RULE_KINDS } from '../../../bank/edit/rules/rule-statements.js';
import { SEVERITY_ORDER } from '../../../language/condition.js';
import { selectLatestBanks } from '../../banks/list.js';
import { publishedBank } from '../../banks/published.js';
import { query } from '../../kernel/action.js';
import type { ReadContext } from '../../kernel/change.js';
import { choice, described, id, keptIfLeftOut, line, text } from '../../kernel/fields.js';
import { offThread } from '../../kernel/off-thread.js';
import { paging } from '../../kernel/paging.js';
import { notFound } from '../../kernel/refusal.js';
import { checkDraft, loadIncludableBanks } from '../check.js';
import { BANK_AUTHORS, type DraftFiles, draftInput, loadBankDraft } from '../draft.js';
import { draftEdit } from '../edit.js';
import type { listDraftRules, RulesEdit } from './work.js';

const listedKind = choice('a kind of rule', [...RULE_KINDS, 'key_answers', 'clause']);

export const getDraftRules = query({
  name: 'bank_draft.rules',
  summary: "Lists a draft's rules of one kind, its key answers or its clauses, with their conditions in words.",
  who: BANK_AUTHORS,
  input: { ...draftInput, ...paging, kind: listedKind.optional(), search: line('a search').optional() },
  output: described<ReturnType<typeof listDraftRules>>(
    'A page of `items`, and the `counts` of each kind. An included item says which bank it is `from`.',
  ),
  async run(reader, { draft_id, ...wanted }) {
    const { files } = await loadBankDraft(reader.db, draft_id);
    return offThread(reader, 'listDraftRules', files, await loadIncludableBanks(reader.db, files), wanted);
  },
});

export const getRuleForm = query({
  name: 'bank_draft.rule_form',
  summary: 'Gives one rule, list of key answers or clause, with what its form offers.',
  who: BANK_AUTHORS,
  input: { ...draftInput, kind: listedKind, item_id: id('a rule').optional() },
  async run(reader, { draft_id, kind, item_id }) {
    const { files } = await loadBankDraft(reader.db, draft_id);
    const form = await offThread(
      reader,
      'readRuleForm',
      files,
      await loadIncludableBanks(reader.db, files),
      kind,
      item_id,
    );
    return item_id !== undefined && !form.item ? notFound('rule') : { ...form, kind };
  },
});

/** The ids of the rules and clauses of every bank that may come to include this one, and of its own earlier versions. */
async function loadPublishedIds(reader: ReadContext, files: DraftFiles): Promise<string[]> {
  const { db } = reader;
  const { heading } = await checkDraft(reader, { files });
  const versions = await db
    .selectFrom('banks')
    .select('digest')
    .where('id', '=', heading.id ?? '')
    .execute();
  const ids = [];
  for (const { digest } of [...versions, ...(await selectLatestBanks(db).execute())]) {
    for (const { rules, clauses } of banksIn(await publishedBank(db, digest)))
      ids.push([...rules, ...clauses].map((each) => each.id));
  }
  return [...new Set(ids.flat())];
}

async function edit(files: DraftFiles, reader: ReadContext, wanted: RulesEdit) {
  const published = wanted.of !== 'key_answers' && wanted.id === undefined ? await loadPublishedIds(reader, files) : [];
  return offThread(reader, 'editDraftRules', files, await loadIncludableBanks(reader.db, files), wanted, published);
}

const LONGEST_TEXT = 10_000;
const condition = text('a condition').describe('In the rules language.');
const ruleInput = {
  kind: choice('a kind of rule', RULE_KINDS),
  title: line('a title', LONGEST_TEXT),
  when: condition,
  severity: choice('a severity', SEVERITY_ORDER).optional().describe('Of a finding.'),
  rating: id('a rating').optional().describe('The best that a cap allows.'),
  fix: line('a fix', LONGEST_TEXT).nullish().describe('What the vendor should do.'),
  clause: id('a clause').nullish(),
  settles: z.boolean().optional().describe('Signing the clause removes the weakness.'),
  group: id('a group').nullish().describe('Findings of one group count as one.'),
};

export const addDraftRule = draftEdit({
  name: 'bank_draft.add_rule',
  summary: 'Adds a finding, cap, knock-out or contradiction, and makes its id.',
  input: ruleInput,
  edit: (files, change, reader) => edit(files, reader, { of: 'rule', change }),
});

export const changeDraftRule = draftEdit({
  name: 'bank_draft.change_rule',
  summary: "Changes a rule, which confirms a proposal, or an included finding's severity. What is left out stays.",
  input: {
    rule_id: id('a rule'),
    ...ruleInput,
    kind: ruleInput.kind.optional(),
    title: keptIfLeftOut(ruleInput.title),
    when: keptIfLeftOut(condition),
    confirm: z.boolean().optional().describe('Confirms a proposal unchanged.'),
  },
  edit(files, { rule_id, kind, title, when, severity, rating, fix, clause, settles, group, confirm }, reader) {
    const change = { kind, title, when, severity, rating, fix, clause, settles, group, confirm };
    return edit(files, reader, { of: 'rule', id: rule_id, change });
  },
});

export const removeDraftRule = draftEdit({
  name: 'bank_draft.remove_rule',
  summary: "Removes a rule, and what the bank's tests expect of it.",
  input: { rule_id: id('a rule') },
  edit: (files, { rule_id }, reader) => edit(files, reader, { of: 'rule', id: rule_id }),
});

const position = z
  .int({ error: 'Choose some key answers.' })
  .min(0)
  .describe("Among the bank's own lists of key answers, from 0.");

export const setDraftKeyAnswers = draftEdit({
  name: 'bank_draft.set_key_answers',
  summary: 'Changes a list of key answers or, without a position, adds one.',
  input: {
    position: position.optional(),
    questions: z
      .array(id('a question'), { error: 'Tick at least one question.' })
      .min(1, 'Tick at least one question.'),
    when: condition.nullish(),
  },
  edit: (files, { position: at, questions, when }, reader) =>
    edit(files, reader, { of: 'key_answers', position: at, change: { questions, when: when ?? undefined } }),
});

export const removeDraftKeyAnswers = draftEdit({
  name: 'bank_draft.remove_key_answers',
  summary: 'Removes a list of key answers.',
  input: { position },
  edit: (files, input, reader) =>
    edit(files, reader, { of: 'key_answers', position: input.position, change: { questions: [] } }),
});

const clauseInput = {
  title: line('a title', LONGEST_TEXT),
  text: text('the wording'),
  topic: line('a topic', LONGEST_TEXT).nullish().describe('The annex joins the clauses of one topic.'),
  must_have: z.boolean().optional(),
  when: condition.nullish(),
};

export const addDraftClause = draftEdit({
  name: 'bank_draft.add_clause',
  summary: 'Adds a contract clause, and makes its id.',
  input: clauseInput,
  edit: (files, change, reader) => edit(files, reader, { of: 'clause', change }),
});

export const changeDraftClause = draftEdit({
  name: 'bank_draft.change_clause',
  summary: 'Changes a contract clause. What is left out stays.',
  input: {
    clause_id: id('a clause'),
    ...clauseInput,
    title: keptIfLeftOut(clauseInput.title),
    text: keptIfLeftOut(clauseInput.text),
  },
  edit: (files, { clause_id, ...change }, reader) => edit(files, reader, { of: 'clause', id: clause_id, change }),
});

export const removeDraftClause = draftEdit({
  name: 'bank_draft.remove_clause',
  summary: 'Removes a contract clause, and takes it from the rules that name it.',
  input: { clause_id: id('a clause') },
  edit: (files, { clause_id }, reader) => edit(files, reader, { of: 'clause', id: clause_id }),
});
