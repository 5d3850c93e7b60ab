import type { ReportProblem } from '../base/source.js';
import { quote, suggest } from '../base/words.js';
import { checkSeverity } from './check-aggregate.js';
import { checkWeight } from './check-quantity.js';
import { checkScore } from './check-score.js';
import { findQuestion, type Names } from './names.js';
import type { Adjustment } from './rules.js';
import { type Statement, statementsOf, type Word } from './syntax.js';

/** Checks the `adjust` statements, each of which must name something that an included bank scores, weighs or finds. */
export function checkAdjustments(statements: readonly Statement[], names: Names, report: ReportProblem): Adjustment[] {
  const seen = new Set<string>();
  return statementsOf(statements, 'adjust_score', 'adjust_section', 'adjust_finding').flatMap((syntax) => {
    const { kind, name } = syntax;
    if (seen.has(`${kind} ${name.text}`)) {
      report('duplicate-id', name, `${quote(name.text)} is adjusted twice. Keep one of them.`);
    }
    seen.add(`${kind} ${name.text}`);
    if (syntax.kind === 'adjust_score') return adjustedScore(syntax, names, report);
    if (syntax.kind === 'adjust_section') return adjustedSection(name, syntax.weight, names, report) ?? [];
    return adjustedFinding(name, syntax.severity, names, report) ?? [];
  });
}

function adjustedScore(
  syntax: Statement & { kind: 'adjust_score' },
  names: Names,
  report: ReportProblem,
): Adjustment[] {
  const { name, weight, entries } = syntax;
  const question = findQuestion(name, names, report);
  if (!question) return [];
  const { id, includedScoring: from } = question;
  if (!from) {
    const why = question.isIncluded
      ? 'earns no points in its bank, so it has no weight. Remove this line.'
      : "is this bank's own. Put the weight in its `score` statement.";
    report('not-readable-here', name, `${quote(name.text)} ${why}`);
    return [];
  }
  const to = checkScore({ kind: 'score', name, weight, entries }, question, report, from);
  return [
    ...(weight ? [{ kind: 'score', id, from: from.weight, to: to.weight } as const] : []),
    ...(entries.length > 0 ? [{ kind: 'points', id, from, to } as const] : []),
  ];
}

function adjustedSection(name: Word, weight: Word, names: Names, report: ReportProblem): Adjustment | undefined {
  const to = checkWeight(weight, report);
  const section = names.includedSections?.get(name.text);
  if (section) return { kind: 'section', id: name.text, title: section.title, from: section.weight, to };
  if (names.isComplete) {
    const advice = names.sections.has(name.text)
      ? 'Weigh it with a `section` statement.'
      : suggest(name.text, names.includedSections?.keys() ?? []);
    report('unknown-section', name, `No included bank weighs a section ${quote(name.text)}. ${advice}`);
  }
  return undefined;
}

function adjustedFinding(name: Word, severity: Word, names: Names, report: ReportProblem): Adjustment | undefined {
  const rule = names.includedRules.get(name.text);
  const to = checkSeverity(severity, report);
  if (rule?.severity) return to && { kind: 'finding', id: rule.id, from: rule.severity, to };
  if (rule) report('wrong-type', name, `${quote(name.text)} is a ${rule.kind}, and only a finding has a severity.`);
  else if (names.isComplete) {
    const findings = [...names.includedRules.values()].flatMap(({ id, kind }) => (kind === 'finding' ? id : []));
    const advice = suggest(
      name.text,
      findings,
      "Check its spelling. Change this bank's own findings where they stand.",
    );
    report('unknown-rule', name, `No included bank has a finding ${quote(name.text)}. ${advice}`);
  }
  return undefined;
}
