import { refuse } from '../../../base/diagnostic.js';
import type { Span } from '../../../base/source.js';
import type { RuleKind } from '../../../language/rules.js';
import type { Located, RulesText } from './rules-text.js';
import { cutItem } from './scores.js';
import { onOneLine, writeCondition, writeName, writeText } from './write-words.js';

export const RULE_KINDS = ['finding', 'cap', 'knockout', 'contradiction'] as const satisfies RuleKind[];

/** What a finding, cap, knock-out or contradiction says. */
export interface RuleWords {
  readonly kind: RuleKind;
  readonly title: string;
  /** Of a finding. */
  readonly severity?: string;
  /** Of a cap. */
  readonly rating?: string;
  /** In the rules language. */
  readonly when: string;
  readonly fix?: string;
  readonly clause?: string;
  readonly isSettledByClause?: boolean;
  readonly group?: string;
}

export function readRule(rules: RulesText, rule: Located<RuleKind>): RuleWords {
  return {
    kind: rule.kind,
    title: rule.title,
    severity: rule.severity?.text,
    rating: rule.rating?.text,
    when: rules.read(rule.spans.when ?? rule).replace(/^when ?/, ''),
    fix: rule.fix,
    clause: rule.clause?.text,
    isSettledByClause: rule.isSettledByClause,
    group: rule.group?.text,
  };
}

function writeHead(id: string, { kind, severity, rating }: RuleWords): string {
  const head = `${kind} ${writeName(id)}`;
  if (kind === 'finding') return `${head} ${writeName(severity ?? refuse('syntax', {}, 'Choose a severity.'))}`;
  if (kind === 'cap') return `${head} at ${writeName(rating ?? refuse('syntax', {}, 'Choose the best rating.'))}`;
  return head;
}

const writeTitle = ({ title }: RuleWords): string =>
  onOneLine(title) === '' ? refuse('syntax', {}, 'Give the rule a title.') : writeText(title);

/** Each part after the title, if the rule has it. */
const PARTS = {
  when: ({ when }: RuleWords) => `when ${writeCondition(when)}`,
  group: ({ kind, group }: RuleWords) => kind === 'finding' && group && `group ${writeName(group)}`,
  fix: ({ fix = '' }: RuleWords) => onOneLine(fix) && `fix ${writeText(fix)}`,
  clause: ({ clause, isSettledByClause }: RuleWords) =>
    clause && `clause ${writeName(clause)}${isSettledByClause ? ' settles it' : ''}`,
};

/** Adds a rule after the last of its kind, or changes the parts of it that differ. A proposal stays one. */
export function setRule(original: RulesText, id: string, wanted: RuleWords): RulesText {
  original.checkReadable(id, ...RULE_KINDS);
  const old = original.find(id, ...RULE_KINDS);
  if (!old) {
    const parts = Object.values(PARTS).flatMap((write) => write(wanted) || []);
    const lines = [`${writeHead(id, wanted)} ${writeTitle(wanted)}`, ...parts];
    return original.add(lines.join('\n  '), original.all(wanted.kind).at(-1));
  }

  const before = readRule(original, old);
  let rules = original;
  for (const [part, write] of Object.entries(PARTS)) {
    const { spans, end } = rules.find(id, ...RULE_KINDS) ?? old;
    const span = spans[part as keyof typeof PARTS];
    const words = write(wanted);
    if (words === write(before)) continue;
    if (words) rules = span ? rules.rewrite(span, words) : rules.insertLine(end, `  ${words}`);
    else if (span) rules = rules.cut(span);
  }
  // The title and the head come first, so the changes above have not moved them.
  if (onOneLine(wanted.title) !== onOneLine(old.title)) rules = rules.replace(old.spans.title, writeTitle(wanted));
  // Only a knock-out can be a proposal.
  const start = old.proposed && wanted.kind === 'knockout' ? old.proposed.end : old.start;
  const head = { start: rules.tokensIn({ start, end: old.name.end })[0]?.start ?? start };
  return rules.rewrite({ ...head, end: (old.severity ?? old.rating ?? old.name).end }, writeHead(id, wanted));
}

export function removeRule(rules: RulesText, id: string): RulesText {
  const rule = rules.find(id, ...RULE_KINDS);
  return rule ? rules.remove(rule) : rules;
}

/** What a `verify` statement says. It has no id, so it is known by its place among the others. */
export interface KeyAnswers {
  readonly questions: readonly string[];
  readonly when?: string;
}

const conditionSpan = ({ questions, end }: Located<'verify'>): Span => ({ start: questions.at(-1)?.end ?? end, end });

export function readKeyAnswers(rules: RulesText, verify: Located<'verify'>): KeyAnswers {
  const when = verify.when && rules.read(conditionSpan(verify)).replace(/^when ?/, '');
  return { questions: verify.questions.map(({ text }) => text), when };
}

/** Changes the `verify` statement at `index`, or adds one if there is none. With no questions, it is removed. */
export function setKeyAnswers(original: RulesText, index: number, { questions, when }: KeyAnswers): RulesText {
  const old = original.all('verify')[index];
  if (questions.length === 0) return old ? original.remove(old) : original;
  const condition = when?.trim() ? ` when ${writeCondition(when)}` : '';
  if (!old) {
    const names = [...new Set(questions)].map(writeName).join(', ');
    return original.add(`verify ${names}${condition}`, original.all('verify').at(-1));
  }

  const span = conditionSpan(old);
  const namesIn = (rules: RulesText) => rules.all('verify')[index]?.questions ?? [];
  const added = [...new Set(questions)].filter((id) => !old.questions.some(({ text }) => text === id));
  let rules = original.rewrite(span, condition).insert(span.start, added.map((id) => `, ${writeName(id)}`).join(''));
  for (const [at, { text }] of [...old.questions.entries()].reverse()) {
    if (!questions.includes(text)) rules = cutItem(rules, namesIn(rules), at);
  }
  return rules;
}

/** Takes a question out of every `verify` statement. */
export function removeKeyAnswer(original: RulesText, question: string): RulesText {
  return original.all('verify').reduceRight((rules, verify, index) => {
    const { questions, when } = readKeyAnswers(original, verify);
    if (!questions.includes(question)) return rules;
    return setKeyAnswers(rules, index, { questions: questions.filter((id) => id !== question), when });
  }, original);
}
