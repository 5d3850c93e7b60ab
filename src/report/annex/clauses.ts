import Handlebars from 'handlebars';
import { type Bank, banksIn, type Clause } from '../../bank/bank.js';
import { sentence } from '../../base/words.js';
import { idsRead } from '../../language/condition.js';
import { FALSE, TRUE } from '../../language/evaluate.js';
import type { Evaluation } from '../../scoring/evaluate.js';
import type { QuestionResult, RuleResult } from '../../scoring/result.js';
import type { ReportData } from '../parts/common.js';
import { isOpen, ruleLabel } from '../parts/rules.js';

export interface AnnexClause {
  /** The id of its bank, which may be an included one. */
  readonly bank: string;
  readonly id: string;
  /** The ids of the questions whose answers it quotes or rests on. */
  readonly questions: readonly string[];
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** Why it is there, traced to rules and questions. */
  readonly notes: readonly string[];
}

/** Clauses that answer findings, gravest first, and then those that record promises. */
export interface Annex {
  readonly remedies: readonly AnnexClause[];
  readonly promises: readonly AnnexClause[];
}

function banksInScope(bank: Bank, evaluation: Evaluation): Bank[] {
  const { plan, environment } = evaluation;
  const inner = bank.sections.flatMap(({ included, askWhen }) =>
    included && (!askWhen || plan.compile(askWhen)(environment) !== FALSE) ? banksInScope(included, evaluation) : [],
  );
  return [bank, ...inner];
}

/** A value of a clause's template. One that is not given is false to `#if`, and prints as a gap to fill. */
class Blank {
  readonly #gap: string;

  constructor(gap: string) {
    this.#gap = gap;
  }

  toString(): string {
    return this.#gap;
  }
}

const engine = Handlebars.create();
engine.registerHelper('if', function (this: unknown, value: unknown, { fn, inverse }: Handlebars.HelperOptions) {
  return value instanceof Blank ? inverse(this) : fn(this);
});

const answerIdsIn = ({ text }: Clause): string[] =>
  Array.from(text.matchAll(/answers\.\[?(\w+)/g), ([, id = '']) => id);

function renderClause(clause: Clause, { result, questions, say }: ReportData): string[] {
  const answerTo = ({ state, answer, code }: QuestionResult) =>
    state === 'answered' ? answer : new Blank(say('annex.gap', { code }));
  const used = answerIdsIn(clause).flatMap((id) => questions.get(id) ?? []);
  const view = {
    vendor: result.vendor,
    service: result.service ?? new Blank(say('annex.unnamed-service')),
    answers: Object.fromEntries(used.map((question) => [question.id, answerTo(question)])),
  };
  const text = clause.text.includes('{{') ? engine.compile(clause.text, { noEscape: true })(view) : clause.text;
  return text.split('\n').flatMap((paragraph) => paragraph.trim() || []);
}

function questionsRead(clause: Clause, isPromise: boolean, { questions }: ReportData): QuestionResult[] {
  const ids = new Set([...(isPromise && clause.when ? idsRead(clause.when, 'question') : []), ...answerIdsIn(clause)]);
  return [...ids].flatMap((id) => questions.get(id) ?? []).filter(({ state }) => state === 'answered');
}

/** A clause that calls a value the vendor's own says so in its text when it is not, since the notes get deleted. */
function corrections(clause: Clause, isPromise: boolean, report: ReportData): string[] {
  return questionsRead(clause, isPromise, report).flatMap(({ code, corrected_from: said }) =>
    said === undefined ? [] : report.say('annex.corrected', { code, said }),
  );
}

function notesOn(clause: Clause, rules: readonly RuleResult[], isPromise: boolean, report: ReportData): string[] {
  const { say, questions } = report;
  const forRules = rules.map((rule) => {
    const codes = rule.causes.flatMap(({ kind, id }) => (kind === 'question' && questions.get(id)?.code) || []);
    const view = { label: ruleLabel(report, rule), title: sentence(rule.title), until: rule.waived_until };
    return say('annex.for-rule', { ...view, codes: codes.join(', ') });
  });
  const forAnswers = questionsRead(clause, isPromise, report).map(({ code, topic, text, answer, corrected_from }) => {
    return say('annex.from-answer', {
      code,
      question: topic ?? text,
      answer: sentence(answer ?? ''),
      corrected: corrected_from !== undefined,
    });
  });
  return [...forRules, ...forAnswers];
}

/** A clause applies while a rule that names it is not clear, or its own `when` is true. */
export function annexOf(evaluation: Evaluation, report: ReportData): Annex {
  const { plan, environment } = evaluation;
  const named = new Map<Clause, RuleResult[]>();
  for (const rule of report.result.rules.filter(isOpen)) {
    const clause = plan.rulesById.get(rule.id)?.bank.clauses.find(({ id }) => id === rule.clause);
    if (clause) named.set(clause, [...(named.get(clause) ?? []), rule]);
  }
  const promised = new Set(
    banksInScope(plan.bank, evaluation)
      .flatMap(({ clauses }) => clauses)
      .filter(({ when }) => when && plan.compile(when)(environment) === TRUE),
  );
  const written = (clause: Clause): AnnexClause => ({
    bank: (banksIn(plan.bank).find(({ clauses }) => clauses.includes(clause)) ?? plan.bank).id,
    id: clause.id,
    questions: questionsRead(clause, promised.has(clause), report).map(({ id }) => id),
    title: clause.title,
    paragraphs: [...renderClause(clause, report), ...corrections(clause, promised.has(clause), report)],
    notes: notesOn(clause, named.get(clause) ?? [], promised.has(clause), report),
  });
  return {
    remedies: [...named.keys()].map(written),
    promises: [...promised].filter((clause) => !named.has(clause)).map(written),
  };
}

/** The groups of an annex that have clauses, with their wording. */
export function clauseGroups(annex: Annex, { say }: Pick<ReportData, 'say'>) {
  return (['remedies', 'promises'] as const)
    .filter((name) => annex[name].length > 0)
    .map((name) => ({ title: say(`annex.${name}`), clauses: annex[name] }));
}
