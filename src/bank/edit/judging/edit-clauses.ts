import { quote } from '../../../base/words.js';
import type { Done } from '../questions/add.js';
import { type BankText, cannot, type Item, idOf, textIn, within } from '../questions/bank-text.js';
import { writeCondition } from '../questions/conditions.js';
import { quoted } from '../questions/parts.js';
import { RULE_KINDS, readRule, setRule } from '../rules/rule-statements.js';
import { onOneLine } from '../rules/write-words.js';
import { newId } from './new-id.js';

const FILE = { file: 'clauses.yaml', path: [] };
const KEY_ORDER = ['id', 'title', 'topic', 'must_have', 'protection', 'when', 'text'];

/** What is left out stays, and `null` removes a part. */
export interface ClauseChange {
  readonly title?: string;
  readonly text?: string;
  readonly topic?: string | null;
  readonly must_have?: boolean;
  readonly when?: string | null;
}

/** The bank's own clauses, with those of the file that it shares with other banks. */
export const clauseItems = (bank: BankText): Item[] =>
  [bank.fileNamedAt(within(bank.main, 'definitions')), FILE].flatMap((file) =>
    file ? bank.itemsOf(file, 'clauses') : [],
  );

const findClause = (bank: BankText, id: string): Item =>
  clauseItems(bank).find((item) => idOf(item) === id) ?? cannot(`The bank has no clause ${quote(id)} of its own.`);

const nameOf = (clause: Item): string => `the clause ${quoted(textIn(clause, 'title') ?? idOf(clause))}`;

export function changeClause(bank: BankText, id: string, { must_have, when, ...texts }: ClauseChange): string {
  const clause = findClause(bank, id);
  for (const key of ['title', 'topic', 'text'] as const) {
    const [wanted, present = ''] = [texts[key], textIn(clause, key)];
    // A folded text ends in a line break that no form shows.
    const isSame = (wanted ?? '') === (key === 'text' ? present.trim() : onOneLine(present));
    if (wanted !== undefined && !isSame) bank.set(within(clause, key), wanted ?? undefined, KEY_ORDER);
  }
  if (must_have !== undefined && must_have !== (clause.data.must_have === true)) {
    bank.set(within(clause, 'must_have'), must_have || undefined, KEY_ORDER);
  }
  if (when !== undefined) writeCondition(bank, clause, 'when', when);
  return `Changed ${nameOf(findClause(bank, id))}`;
}

export function addClause(bank: BankText, change: ClauseChange, published: readonly string[]): Done {
  const { title = cannot('Give the clause a title.'), text = cannot('Give the wording of the clause.') } = change;
  const made = newId(bank, title, 'clause', [...published, ...bank.readable.clauses.map(({ id }) => id)]);
  if (!bank.has(FILE.file)) bank.createFile(FILE.file, 'clauses: []\n');
  bank.insert(within(FILE, 'clauses'), { id: made, title, text });
  changeClause(bank, made, change);
  return { summary: `Added ${nameOf(findClause(bank, made))}`, made };
}

/** Removes a clause, and takes it from the rules that name it. */
export function dropClause(bank: BankText, id: string): string {
  const clause = findClause(bank, id);
  const { rules } = bank;
  for (const statement of rules.all(...RULE_KINDS).filter((rule) => rule.clause?.text === id)) {
    bank.rules = setRule(bank.rules, statement.name.text, { ...readRule(rules, statement), clause: undefined });
  }
  bank.set(clause, undefined);
  return `Removed ${nameOf(clause)}`;
}
