import { type Bank, banksIn, type Clause, familyOf } from '../../bank/bank.js';
import { fold } from '../../base/spellings.js';
import { isAtLeast } from '../../language/condition.js';
import { FALSE, TRUE } from '../../language/evaluate.js';
import type { Evaluation } from '../../scoring/evaluate.js';
import type { Result, RuleResult } from '../../scoring/result.js';
import type { ReportData } from '../parts/common.js';
import { clauseText } from './clause-text.js';
import { clauseNumber } from './numbering.js';
import { type AnnexTerm, termsUsed } from './terms.js';

/** One clause of a bank, as the annex has it: a sub-clause of its topic or, with no topic, a clause by itself. */
export interface AnnexClause {
  /** The id of its bank, which may be an included one. */
  readonly bank: string;
  readonly id: string;
  /** The ids of the questions whose answers it quotes or rests on. */
  readonly questions: readonly string[];
  /** The codes of those questions, and of the ones behind the rules that name it. */
  readonly codes: readonly string[];
  readonly number: number;
  /** Its place under its topic, from 1. */
  readonly part?: number;
  readonly topic?: string;
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** Why it is there, traced to rules and questions. */
  readonly notes: readonly string[];
  readonly mustHave: boolean;
  /** Whether it is one of those that turn the verdict into a pass. */
  readonly isNeeded: boolean;
  readonly protection?: Clause['protection'];
}

/** What the annex gives one number. It is a must-have if any of its clauses is. */
export interface AnnexItem {
  readonly number: number;
  readonly title: string;
  readonly mustHave: boolean;
  readonly clauses: readonly AnnexClause[];
}

export interface Annex {
  readonly terms: readonly AnnexTerm[];
  readonly items: readonly AnnexItem[];
  /** Those of all items, in order. */
  readonly clauses: readonly AnnexClause[];
}

function banksInScope(bank: Bank, evaluation: Evaluation): Bank[] {
  const { plan, environment } = evaluation;
  const inner = bank.sections.flatMap(({ included, askWhen }) =>
    included && (!askWhen || plan.compile(askWhen)(environment) !== FALSE) ? banksInScope(included, evaluation) : [],
  );
  return [bank, ...inner];
}

/** The ids of the knock-outs, failing caps and high or critical findings, and of the findings that such a cap restates. */
function graveRules({ plan }: Evaluation, { rules }: Result): Set<string> {
  const grave = rules.flatMap(({ id, kind, severity, causes }) => {
    if (kind === 'knockout' || (severity && isAtLeast(severity, 'high'))) return id;
    if (kind !== 'cap' || plan.rulesById.get(id)?.limit?.passes !== false) return [];
    const isCount = causes.some((cause) => cause.kind === 'count');
    return [id, ...causes.flatMap((cause) => (cause.kind === 'finding' && !isCount ? cause.id : []))];
  });
  return new Set(grave);
}

interface Candidate {
  readonly bank: Bank;
  readonly clause: Clause;
  /** The rules that name it and are not clear, gravest first. */
  readonly rules: RuleResult[];
  isPromise: boolean;
}

/** Every clause once, in the order of the banks. Banks that share a file of clauses each have a copy of those. */
function candidatesOf(evaluation: Evaluation, { rules }: Result): Candidate[] {
  const { plan, environment } = evaluation;
  const keyOf = ({ id, text }: Clause) => `${id} ${text}`;
  const inScope = new Set(banksInScope(plan.bank, evaluation));
  const candidates = new Map<string, Candidate>();
  for (const bank of banksIn(plan.bank)) {
    for (const clause of bank.clauses) {
      const candidate = candidates.get(keyOf(clause)) ?? { bank, clause, rules: [], isPromise: false };
      candidates.set(keyOf(clause), candidate);
      if (clause.when && inScope.has(bank) && plan.compile(clause.when)(environment) === TRUE)
        candidate.isPromise = true;
    }
  }
  for (const rule of rules.filter(({ outcome }) => outcome !== 'clear')) {
    const clause = plan.rulesById.get(rule.id)?.bank.clauses.find(({ id }) => id === rule.clause);
    if (clause) candidates.get(keyOf(clause))?.rules.push(rule);
  }
  return [...candidates.values()];
}

const PROTECTION_RANKS = [undefined, 'notice', 'isolation'];

const protectionRank = (topic: readonly Candidate[]): number =>
  Math.max(...topic.map(({ clause }) => PROTECTION_RANKS.indexOf(clause.protection)));

/**
 * The topics that guarantee isolation, those that set a period for notice, and then the rest as the banks first name
 * them. That order does not depend on which clauses apply.
 */
function byTopic(candidates: readonly Candidate[]): Candidate[][] {
  const topics = new Map<string | Candidate, Candidate[]>();
  for (const candidate of candidates) {
    const key = candidate.clause.topic === undefined ? candidate : fold(candidate.clause.topic);
    topics.set(key, [...(topics.get(key) ?? []), candidate]);
  }
  return [...topics.values()].sort((a, b) => protectionRank(b) - protectionRank(a));
}

const mustHaveFirst = <T extends { readonly mustHave: boolean }>(items: readonly T[]): T[] =>
  items.toSorted((a, b) => Number(b.mustHave) - Number(a.mustHave));

/** A clause applies while a rule that names it is not clear, or its own `when` is true. */
export function annexOf(evaluation: Evaluation, report: ReportData): Annex {
  const { result } = report;
  const grave = graveRules(evaluation, result);
  const written = ({ bank, clause, rules, isPromise }: Candidate) => {
    const { id, title, protection } = clause;
    const isSettling = rules.some(({ settled_by_clause, waived }) => settled_by_clause && !waived);
    const isNeeded = isSettling && (result.if_signed?.needed.includes(id) ?? false);
    const mustHave = isNeeded || clause.mustHave === true || rules.some((rule) => grave.has(rule.id));
    return {
      bank: familyOf(bank),
      id,
      title,
      protection,
      mustHave,
      isNeeded,
      ...clauseText(clause, rules, isPromise, report),
    };
  };
  const topics = byTopic(candidatesOf(evaluation, result)).flatMap((candidates) => {
    const parts = mustHaveFirst(
      candidates.filter(({ rules, isPromise }) => isPromise || rules.length > 0).map(written),
    );
    const [first] = parts;
    const topic = candidates[0]?.clause.topic;
    return first ? { topic, title: topic ?? first.title, mustHave: first.mustHave, parts } : [];
  });
  const items = mustHaveFirst(topics).map(({ topic, title, mustHave, parts }, index): AnnexItem => {
    const number = index + 1;
    const clauses = parts.map((part, at) => ({
      ...part,
      number,
      topic,
      part: topic === undefined ? undefined : at + 1,
    }));
    return { number, title, mustHave, clauses };
  });
  const clauses = items.flatMap((item) => item.clauses);
  const texts = clauses.map((clause) => ({ ...clause, label: clauseNumber(clause) }));
  return { terms: termsUsed(texts, banksIn(evaluation.plan.bank)), items, clauses };
}

/** Must-have, then should-have, each with the name of its passages. A group with no clause is left out. */
export function priorityGroups({ items }: Annex) {
  return [
    { name: 'must-have', items: items.filter(({ mustHave }) => mustHave) },
    { name: 'should-have', items: items.filter(({ mustHave }) => !mustHave) },
  ].filter((group) => group.items.length > 0);
}
