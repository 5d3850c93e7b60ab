// A bank's rules, key answers and clauses, with their conditions in the wording of its questions.

import type { Condition } from '../../../language/condition.js';
import type { Rule, RuleKind } from '../../../language/rules.js';
import { banksIn, questionsOf } from '../../bank.js';
import { type ConditionOutline, conditionOutliner } from '../../condition-words.js';
import { type BankText, idOf, textIn } from '../questions/bank-text.js';
import { nameOfQuestion } from '../questions/parts.js';
import { RULE_KINDS, readKeyAnswers, readRule } from '../rules/rule-statements.js';
import { adjustmentsOf } from '../scoring/scored-questions.js';
import { clauseItems } from './edit-clauses.js';

interface Listed {
  /** The title of the included bank that it comes from. Only the bank's own can be edited. */
  readonly from?: string;
  /** Of the bank's own, in the rules language. */
  readonly when?: string;
  /** Absent if there is no condition, or if it has an error. */
  readonly condition?: ConditionOutline;
}

export interface ListedRule extends Listed {
  readonly id: string;
  readonly kind: RuleKind;
  readonly title: string;
  readonly severity?: string;
  /** Of an included finding that this bank adjusts. */
  readonly original_severity?: string;
  readonly rating?: string;
  readonly fix?: string;
  readonly clause?: string;
  readonly clause_title?: string;
  readonly settles: boolean;
  readonly group?: string;
  readonly is_proposed: boolean;
}

export interface ListedKeyAnswers extends Listed {
  /** Among the bank's own, from 0. */
  readonly position?: number;
  readonly questions: readonly { readonly id: string; readonly name: string }[];
}

export interface ListedClause extends Listed {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly topic?: string;
  readonly must_have: boolean;
  /** The titles of the rules that name it. */
  readonly rules: readonly string[];
}

/** The banks whose rules apply besides the bank's own. A policy's base is given as the policy has adjusted it. */
function includedBanks({ readable }: BankText) {
  const { base, sections, rules } = readable;
  const inner = sections.flatMap(({ included }) => (included ? banksIn(included) : []));
  return base ? [{ ...base, rules: rules.slice(0, base.rules.length) }, ...inner] : inner;
}

function outlinerOf({ readable }: BankText) {
  const outline = conditionOutliner(readable);
  return (condition?: Condition) => condition && outline(condition);
}

export function listRules(bank: BankText): ListedRule[] {
  const { readable, rules } = bank;
  const outline = outlinerOf(bank);
  const adjustments = adjustmentsOf(bank);
  const checked = new Map(readable.rules.map((rule) => [rule.id, rule]));
  const described = (
    rule: Pick<Rule, 'kind' | 'title' | 'fix' | 'clause' | 'group' | 'rating' | 'isSettledByClause'>,
    clauses = readable.clauses,
  ) => {
    const { kind, title, rating, fix, clause, group } = rule;
    const clause_title = clauses.find(({ id }) => id === clause)?.title;
    return { kind, title, rating, fix, clause, clause_title, group, settles: rule.isSettledByClause === true };
  };
  const own = rules.all(...RULE_KINDS).map((statement): ListedRule => {
    const words = readRule(rules, statement);
    const id = statement.name.text;
    const condition = outline(checked.get(id)?.when);
    return {
      id,
      ...described(words),
      severity: words.severity,
      when: words.when,
      condition,
      is_proposed: !!statement.proposed,
    };
  });
  const included = includedBanks(bank).flatMap(({ title: from, rules: theirs, clauses }) =>
    theirs.map((rule): ListedRule => {
      const { id, severity } = rule;
      const adjustment = adjustments.get(`finding ${id}`);
      const original_severity =
        adjustment?.kind === 'finding' && adjustment.from !== severity ? adjustment.from : undefined;
      return {
        id,
        ...described(rule, clauses),
        severity,
        original_severity,
        from,
        condition: outline(rule.when),
        is_proposed: false,
      };
    }),
  );
  return [...own, ...included];
}

export function listKeyAnswers(bank: BankText): ListedKeyAnswers[] {
  const { readable, rules } = bank;
  const outline = outlinerOf(bank);
  const names = new Map(questionsOf(readable).map((question) => [question.id, nameOfQuestion(question)]));
  const named = (ids: readonly string[]) => ids.map((id) => ({ id, name: names.get(id) ?? id }));
  const checked = readable.verifications.slice(readable.base?.verifications.length);
  const own = rules.all('verify').map((statement, position) => {
    const { questions, when } = readKeyAnswers(rules, statement);
    return { position, questions: named(questions), when, condition: outline(checked[position]?.when) };
  });
  const included = includedBanks(bank).flatMap(({ title: from, verifications }) =>
    verifications.map(({ questions, when }) => ({ from, questions: named(questions), condition: outline(when) })),
  );
  return [...own, ...included];
}

export function listClauses(bank: BankText): ListedClause[] {
  const { readable } = bank;
  const outline = outlinerOf(bank);
  const written = new Map(clauseItems(bank).map((item) => [idOf(item), textIn(item, 'when')]));
  const own = {
    title: undefined,
    rules: readable.rules,
    clauses: readable.clauses.slice(readable.base?.clauses.length),
  };
  return [own, ...includedBanks(bank)].flatMap(({ title: from, rules, clauses }) =>
    clauses.map(({ id, title, text, topic, mustHave = false, when }) => ({
      id,
      title,
      text: text.trim(),
      topic,
      must_have: mustHave,
      rules: rules.flatMap((rule) => (rule.clause === id ? rule.title : [])),
      from,
      when: from === undefined ? written.get(id) : undefined,
      condition: outline(when),
    })),
  );
}
