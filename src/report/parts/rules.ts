import { idInWords, sentence } from '../../base/words.js';
import type { Cause, RuleResult } from '../../scoring/result.js';
import { type Block, leading, type Maybe, together } from '../layout/box.js';
import { panel } from '../layout/panel.js';
import { stack } from '../layout/stack.js';
import { list } from '../layout/table.js';
import { phrases, text } from '../layout/text.js';
import { BODY, bold, LABEL, NOTE, SMALL, STRONG, TONES, type Tone } from '../styles.js';
import { heading, introduction, type Kit, type Part, subheading } from './kit.js';

export const isOpen = ({ outcome }: RuleResult): boolean => outcome !== 'clear';
export const isLimit = ({ kind }: RuleResult): boolean => kind === 'knockout' || kind === 'cap';

/** Red and amber are for what is confirmed: failing to rule something out is no admission of it. */
export function toneOf({ outcome, waived, kind, severity }: RuleResult): Tone {
  if (outcome !== 'confirmed' || waived || severity === 'low') return TONES.plain;
  return kind === 'knockout' || severity === 'critical' || severity === 'high' ? TONES.bad : TONES.wary;
}

/** "High finding, confirmed". */
export function ruleLabel({ say }: Kit, rule: RuleResult): string {
  return say(`rule.${rule.kind}`, {
    confirmed: rule.outcome === 'confirmed',
    severity: rule.severity && idInWords(rule.severity),
    limit: rule.limits_to && idInWords(rule.limits_to),
  });
}

export function ruleCard(kit: Kit, rule: RuleResult, details: readonly Maybe<Block>[]): Block {
  const { say } = kit;
  const { ink } = toneOf(rule);
  const waiver = rule.waived && say('rule.waived', { until: rule.waived_until });
  const card = stack(
    [
      leading(phrases([[ruleLabel(kit, rule), bold(8.5, ink)], waiver && [waiver, LABEL]])),
      leading(text(sentence(rule.title), rule.outcome === 'confirmed' ? bold(10.5) : { ...BODY, size: 10.5 })),
      ...details,
      rule.fix &&
        phrases([
          [say(rule.outcome === 'confirmed' ? 'rule.fix' : 'rule.fix-if-so'), STRONG],
          [rule.fix, BODY],
        ]),
    ],
    1.5,
  );
  return together(panel({ padding: [2, 11], bar: ink }, card));
}

function causeLines(kit: Kit, { causes }: RuleResult): Maybe<Block>[] {
  const line = ({ kind, id, open, text: words }: Cause) => {
    const source = kind === 'question' ? kit.questions.get(id)?.code : kit.say('rule.context');
    return phrases([!open && source && [source, LABEL], [words, open ? NOTE : SMALL]]);
  };
  const findings = causes.filter(({ kind }) => kind === 'finding');
  const view = { count: findings.length, one: findings.length === 1, confirmed: !findings[0]?.open };
  return [
    ...causes.filter(({ kind }) => kind !== 'finding').map(line),
    findings.length > 0 && text(kit.say('rule.through-findings', view), SMALL),
  ];
}

const cards = (kit: Kit, rules: readonly RuleResult[]): Block =>
  stack(
    rules.map((rule) => ruleCard(kit, rule, causeLines(kit, rule))),
    9,
  );

/** Confirmed first; within each outcome the result's own order, gravest first. */
export const confirmedFirst = (rules: readonly RuleResult[]): RuleResult[] =>
  ['confirmed', 'not_ruled_out'].flatMap((wanted) => rules.filter(({ outcome }) => outcome === wanted));

export function blockersPart(kit: Kit): Part {
  const { blockers } = kit.result;
  if (blockers.length === 0) return [];
  const items = blockers.map(({ message }) => text(message, BODY));
  return [heading(kit, 'blockers'), introduction(kit.say('blockers.introduction')), list(items)];
}

export function limitsPart(kit: Kit): Part {
  const limits = confirmedFirst(kit.result.rules.filter(isLimit));
  if (limits.length === 0) return [];
  return [heading(kit, 'limits'), introduction(kit.say('limits.introduction')), cards(kit, limits)];
}

/** A contradiction that is not ruled out is listed with the open questions. */
const isFinding = ({ kind, outcome }: RuleResult): boolean =>
  kind === 'finding' ? outcome !== 'clear' : kind === 'contradiction' && outcome === 'confirmed';

/** `about` names the passages that introduce each outcome, and `show` lays out the findings of one outcome. */
export function findingsPart(kit: Kit, about = 'findings.about', show = cards): Part {
  const { say, result } = kit;
  const open = result.rules.filter(isFinding);
  const group = (outcome: RuleResult['outcome'], name: string): Part => {
    const rules = open.filter((rule) => rule.outcome === outcome);
    if (rules.length === 0) return [];
    return [subheading(say(`findings.${name}`)), introduction(say(`${about}.${name}`)), show(kit, rules)];
  };
  return [
    heading(kit, 'findings'),
    open.length === 0 && text(say('findings.none'), BODY),
    ...group('confirmed', 'confirmed'),
    ...group('not_ruled_out', 'not-ruled-out'),
  ];
}
