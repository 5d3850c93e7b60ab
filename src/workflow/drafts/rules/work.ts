// Reads and edits a draft's rules, key answers and clauses, on a worker thread.
import { titledSections } from '../../../bank/bank.js';
import { outlineInWords } from '../../../bank/condition-words.js';
import { addClause, type ClauseChange, changeClause, dropClause } from '../../../bank/edit/judging/edit-clauses.js';
import {
  addRule,
  changeKeyAnswers,
  changeRule,
  dropRule,
  type RuleChange,
} from '../../../bank/edit/judging/edit-rules.js';
import {
  type ListedClause,
  type ListedKeyAnswers,
  type ListedRule,
  listClauses,
  listKeyAnswers,
  listRules,
} from '../../../bank/edit/judging/outline.js';
import { pickablesFor } from '../../../bank/edit/pickables.js';
import type { BankText } from '../../../bank/edit/questions/bank-text.js';
import type { KeyAnswers } from '../../../bank/edit/rules/rule-statements.js';
import { fold } from '../../../base/spellings.js';
import { idInWords } from '../../../base/words.js';
import type { RuleKind } from '../../../language/rules.js';
import { pageFrom, type WantedPage } from '../../kernel/paging.js';
import type { IncludableBanks } from '../check-work.js';
import type { DraftFiles } from '../draft.js';
import type { Edited } from '../join-edit.js';
import { bankTextOf, editBankText } from '../scoring/work.js';

export type ListedKind = RuleKind | 'key_answers' | 'clause';
export type Listed = ListedRule | ListedKeyAnswers | ListedClause;

function listsOf(bank: BankText): Record<ListedKind, Listed[]> {
  const isOurs = ({ from, original_severity }: ListedRule) => Number(from === undefined || !!original_severity);
  const rules = listRules(bank).sort((a, b) => isOurs(b) - isOurs(a));
  const ofKind = (wanted: RuleKind) => rules.filter(({ kind }) => kind === wanted);
  return {
    finding: ofKind('finding'),
    cap: ofKind('cap'),
    knockout: ofKind('knockout'),
    contradiction: ofKind('contradiction'),
    key_answers: listKeyAnswers(bank),
    clause: listClauses(bank),
  };
}

const wordsOf = (item: Listed): string =>
  [
    'questions' in item ? item.questions.map(({ name }) => name).join(' ') : item.title,
    outlineInWords(item.condition ?? ''),
  ].join(' ');

/** The bank's own come first. Without a `kind`, it is that of a proposed rule, or else the first of which there are any. */
export function listDraftRules(
  files: DraftFiles,
  banks: IncludableBanks,
  wanted: WantedPage & { kind?: ListedKind; search?: string },
) {
  const bank = bankTextOf(files, banks);
  const words = fold(wanted.search ?? '')
    .split(' ')
    .filter(Boolean);
  const isFound = (item: Listed) => words.every((word) => fold(wordsOf(item)).includes(word));
  const lists = Object.entries(listsOf(bank)).map(([kind, all]) => ({
    kind: kind as ListedKind,
    items: all.filter(isFound),
  }));
  const chosen =
    lists.find(({ kind }) => kind === wanted.kind) ??
    lists.find(({ items }) => items.some((item) => 'is_proposed' in item && item.is_proposed)) ??
    lists.find(({ items }) => items.length > 0);
  return {
    kind: chosen?.kind ?? 'finding',
    counts: Object.fromEntries(lists.map(({ kind, items }) => [kind, items.length])),
    unreadable: bank.rules.all('broken').length,
    ...pageFrom(chosen?.items ?? [], wanted),
  };
}

/** One of the bank's own rules, key answers or clauses, if `key` names one, and all that its form offers. */
export function readRuleForm(files: DraftFiles, banks: IncludableBanks, kind: ListedKind, key?: string) {
  const bank = bankTextOf(files, banks);
  const { readable, rules } = bank;
  const item = listsOf(bank)[kind].find(
    (each) => each.from === undefined && ('id' in each ? each.id : String(each.position)) === key,
  );
  const definitions = rules.all('define').map(({ name }) => name.text);
  return {
    item,
    pickables: pickablesFor(readable, { in: kind === 'cap' ? 'cap' : 'rule', definitions }),
    ratings: readable.ratings.map(({ id }) => ({ id, label: idInWords(id) })),
    clauses: readable.clauses.map(({ id, title }) => ({ id, label: title })),
    groups: [...new Set(listRules(bank).flatMap(({ group }) => group ?? []))]
      .sort()
      .map((id) => ({ id, label: idInWords(id) })),
    sections: titledSections(readable).map(({ title, section }) => ({
      title,
      questions: section.questions.map(({ id, code, text }) => ({ id, label: code === id ? text : `${code} ${text}` })),
    })),
  };
}

/** Without an id or a position, something is added. Without a change, it is removed. */
export type RulesEdit =
  | { readonly of: 'rule'; readonly id?: string; readonly change?: RuleChange }
  | { readonly of: 'clause'; readonly id?: string; readonly change?: ClauseChange }
  | { readonly of: 'key_answers'; readonly position?: number; readonly change: KeyAnswers };

/** `published` holds the ids that a new rule or clause must not get. */
export const editDraftRules = (
  files: DraftFiles,
  banks: IncludableBanks,
  edit: RulesEdit,
  published: readonly string[],
): Edited =>
  editBankText(files, banks, (bank) => {
    if (edit.of === 'key_answers') return changeKeyAnswers(bank, edit.position, edit.change);
    if (edit.of === 'rule') {
      if (edit.id === undefined) return addRule(bank, edit.change ?? {}, published);
      return edit.change ? changeRule(bank, edit.id, edit.change) : dropRule(bank, edit.id);
    }
    if (edit.id === undefined) return addClause(bank, edit.change ?? {}, published);
    return edit.change ? changeClause(bank, edit.id, edit.change) : dropClause(bank, edit.id);
  });
