import { idInWords, sentence } from '../../base/words.js';
import type { Cause, RuleResult } from '../../scoring/result.js';
import { type Block, keepTogether, keepWithNext, type Maybe } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { stack } from '../layout/stack.js';
import { list } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import { BODY, bold, LABEL, NOTE, SMALL, STRONG, TONES, type Tone } from '../styles.js';
import { heading, introduction, type Part, type ReportData, subheading } from './common.js';

export const isOpen = ({ outcome }: RuleResult): boolean => outcome !== 'clear';
export const isLimit = ({ kind }: RuleResult): boolean => kind === 'knockout' || kind === 'cap';

/** Red and amber are for what is confirmed: failing to rule something out is no admission of it. */
export function toneOf({ outcome, waived, kind, severity }: RuleResult): Tone {
  if (outcome !== 'confirmed' || waived || severity === 'low') return TONES.plain;
  return kind === 'knockout' || severity === 'critical' || severity === 'high' ? TONES.bad : TONES.wary;
}

/** "High finding, confirmed". */
export function ruleLabel({ say }: ReportData, rule: RuleResult): string {
  return say(`rule.${rule.kind}`, {
    confirmed: rule.outcome === 'confirmed',
    severity: rule.severity && idInWords(rule.severity),
    limit: rule.limits_to && idInWords(rule.limits_to),
  });
}

export function ruleCard(report: ReportData, rule: RuleResult, details: readonly Maybe<Block>[]): Block {
  const { say } = report;
  const { ink } = toneOf(rule);
  const waiver = rule.waived && say('rule.waived', { until: rule.waived_until });
  const card = stack(
    [
      keepWithNext(phrases([[ruleLabel(report, rule), bold(8.5, ink)], waiver && [waiver, LABEL]])),
      keepWithNext(text(sentence(rule.title), rule.outcome === 'confirmed' ? bold(10.5) : { ...BODY, size: 10.5 })),
      ...details,
      rule.fix &&
        phrases([
          [say(rule.outcome === 'confirmed' ? 'rule.fix' : 'rule.fix-if-so'), STRONG],
          [rule.fix, BODY],
        ]),
    ],
    1.5,
  );
  return keepTogether(panel({ padding: [2, 11], bar: ink }, card));
}

function causeLines(report: ReportData, { causes }: RuleResult): Maybe<Block>[] {
  const line = ({ kind, id, open, text: words }: Cause) => {
    const source = kind === 'question' ? report.questions.get(id)?.code : report.say('rule.context');
    return phrases([!open && source && [source, LABEL], [words, open ? NOTE : SMALL]]);
  };
  const findings = causes.filter(({ kind }) => kind === 'finding');
  const view = { count: findings.length, one: findings.length === 1, confirmed: !findings[0]?.open };
  return [
    ...causes.filter(({ kind }) => kind !== 'finding').map(line),
    findings.length > 0 && text(report.say('rule.through-findings', view), SMALL),
  ];
}

const cards = (report: ReportData, rules: readonly RuleResult[]): Block =>
  stack(
    rules.map((rule) => ruleCard(report, rule, causeLines(report, rule))),
    9,
  );

/** Confirmed first; within each outcome the result's own order, gravest first. */
export const confirmedFirst = (rules: readonly RuleResult[]): RuleResult[] =>
  ['confirmed', 'not_ruled_out'].flatMap((wanted) => rules.filter(({ outcome }) => outcome === wanted));

export function blockersPart(report: ReportData): Part {
  const { blockers } = report.result;
  if (blockers.length === 0) return [];
  const items = blockers.map(({ message }) => text(message, BODY));
  return [heading(report, 'blockers'), introduction(report.say('blockers.introduction')), list(items)];
}

export function limitsPart(report: ReportData): Part {
  const limits = confirmedFirst(report.result.rules.filter(isLimit));
  if (limits.length === 0) return [];
  return [heading(report, 'limits'), introduction(report.say('limits.introduction')), cards(report, limits)];
}

/** A contradiction that is not ruled out is listed with the open questions. */
const isFinding = ({ kind, outcome }: RuleResult): boolean =>
  kind === 'finding' ? outcome !== 'clear' : kind === 'contradiction' && outcome === 'confirmed';

/** `about` names the passages that introduce each outcome, and `show` lays out the findings of one outcome. */
export function findingsPart(report: ReportData, about = 'findings.about', show = cards): Part {
  const { say, result } = report;
  const open = result.rules.filter(isFinding);
  const group = (outcome: RuleResult['outcome'], name: string): Part => {
    const rules = open.filter((rule) => rule.outcome === outcome);
    if (rules.length === 0) return [];
    return [subheading(say(`findings.${name}`)), introduction(say(`${about}.${name}`)), show(report, rules)];
  };
  return [
    heading(report, 'findings'),
    open.length === 0 && text(say('findings.none'), BODY),
    ...group('confirmed', 'confirmed'),
    ...group('not_ruled_out', 'not-ruled-out'),
  ];
}
