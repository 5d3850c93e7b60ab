import type { ReportProblem, Span } from '../base/source.js';
import { quote, suggest } from '../base/words.js';
import { checkAdjustments } from './check-adjustments.js';
import { checkSeverity } from './check-aggregate.js';
import type { ConditionChecker } from './check-condition.js';
import { checkWeight } from './check-quantity.js';
import { checkRatings } from './check-ratings.js';
import { checkScore } from './check-score.js';
import { findQuestion, type Names } from './names.js';
import type { Rule, RuleSet, Scoring, Verification } from './rules.js';
import { brokenNames, type Statement, statementsOf } from './syntax.js';

interface RulesInput {
  readonly statements: readonly Statement[];
  readonly names: Names;
  readonly conditions: ConditionChecker;
  readonly report: ReportProblem;
}

/** Type-checks a parsed scoring.rules. The result may be used only if no error was reported. */
export function checkRules(input: RulesInput): RuleSet {
  const hasOwnRatings = statementsOf(input.statements, 'rating').length > 0;
  const ratings = (!hasOwnRatings && input.names.baseRatings) || checkRatings(input.statements, input.report);
  const scorings = checkScores(input);
  const ratingIds = new Set([...ratings.map(({ id }) => id), ...brokenNames(input.statements, 'rating')]);
  return {
    scorings,
    proposedUnscored: statementsOf(input.statements, 'unscored').flatMap(({ name, proposed }) =>
      proposed ? name.text : [],
    ),
    sectionWeights: checkSectionWeights(input),
    rules: checkRuleStatements(input, ratingIds),
    verifications: checkVerifications(input),
    adjustments: checkAdjustments(input.statements, input.names, input.report),
    ratings,
  };
}

function checkScores({ statements, names, report }: RulesInput): Map<string, Scoring> {
  const scorings = new Map<string, Scoring>();
  const seen = new Set<string>();
  for (const statement of statementsOf(statements, 'score', 'unscored')) {
    const { name } = statement;
    const question = findQuestion(name, names, report);
    if (!question) continue;
    if (question.isIncluded) {
      report(
        'not-readable-here',
        name,
        `${quote(name.text)} is scored by the bank that it comes from. Use \`adjust score\` to change its weight or points.`,
      );
    } else if (seen.has(question.id)) {
      report('duplicate-points', name, `${quote(name.text)} has two \`score\` statements. Keep one of them.`);
    } else if (statement.kind === 'score') scorings.set(question.id, checkScore(statement, question, report));
    seen.add(question.id);
  }
  return scorings;
}

/** The sections in which something is scored, each with the place at which to report that it has no weight. */
function scoredSections(statements: readonly Statement[], names: Names): Map<string, Span> {
  const scored = new Map<string, Span>();
  for (const { name } of statementsOf(statements, 'score')) {
    const section = names.questions.get(name.text)?.section;
    if (section !== undefined && !scored.has(section)) scored.set(section, name);
  }
  const [firstWeight] = statementsOf(statements, 'section');
  for (const [id, { includesScores }] of names.sections) {
    if (includesScores) scored.set(id, firstWeight?.name ?? { start: 0, end: 0 });
  }
  return scored;
}

function checkSectionWeights({ statements, names, report }: RulesInput): Map<string, number> {
  const written = statementsOf(statements, 'section');
  const scored = scoredSections(statements, names);
  const weights = new Map<string, number>();
  const isFullyRead = names.isComplete && statementsOf(statements, 'broken').length === 0;
  for (const { name, weight } of written) {
    const section = `section ${quote(name.text)}`;
    if (weights.has(name.text)) report('duplicate-id', name, `The ${section} has two weights. Keep one of them.`);
    else if (names.sections.get(name.text)?.isWeighedByBase) {
      report(
        'not-readable-here',
        name,
        `The ${section} is weighed by the bank that it comes from. Use \`adjust section\`.`,
      );
    } else if (!names.sections.has(name.text) && names.isComplete) {
      report('unknown-section', name, `There is no ${section}. ${suggest(name.text, names.sections.keys())}`);
    } else if (!scored.has(name.text) && isFullyRead) {
      report('unused', name, `Nothing in the ${section} is scored, so its weight has no effect. Remove this line.`);
    }
    weights.set(name.text, checkWeight(weight, report));
  }

  const hasInclude = [...names.sections.values()].some(
    ({ isInclude, isWeighedByBase }) => isInclude || isWeighedByBase,
  );
  const broken = brokenNames(statements, 'section');
  for (const [id, span] of written.length > 0 || hasInclude ? scored : []) {
    if (weights.has(id) || broken.has(id) || names.sections.get(id)?.isWeighedByBase) continue;
    const reason = hasInclude ? 'A bank that includes another' : 'A bank that weighs one section';
    const message = `The section ${quote(id)} has no weight. ${reason} weighs them all: add \`section ${id} weight 10\`.`;
    report('missing-section-weight', span, message);
  }
  return weights;
}

function checkRuleStatements({ statements, names, conditions, report }: RulesInput, ratings: Set<string>): Rule[] {
  const ids = new Set<string>();
  return statementsOf(statements, 'finding', 'cap', 'knockout', 'contradiction').flatMap((syntax) => {
    const { kind, name, title, rating, fix, clause, isSettledByClause, group } = syntax;
    if (ids.has(name.text)) report('duplicate-id', name, `There are two rules called ${quote(name.text)}. Rename one.`);
    ids.add(name.text);
    if (rating && !ratings.has(rating.text)) {
      const advice = suggest(rating.text, ratings, 'Add a `rating` statement for it.');
      report('unknown-rating', rating, `There is no rating ${quote(rating.text)}. ${advice}`);
    }
    if (clause && !names.clauses.has(clause.text) && names.isComplete) {
      const advice = suggest(clause.text, names.clauses, 'Add it to clauses.yaml, beside this file.');
      report('unknown-clause', clause, `There is no clause ${quote(clause.text)}. ${advice}`);
    }
    const severity = syntax.severity && checkSeverity(syntax.severity, report);
    const when = conditions.check(syntax.when, { in: kind === 'cap' ? 'cap' : 'rule' }, report);
    return when
      ? [
          {
            id: name.text,
            kind,
            title,
            when,
            severity,
            rating: rating?.text,
            fix,
            clause: clause?.text,
            isSettledByClause,
            group: group?.text,
            ...(syntax.proposed && { isProposed: true }),
          },
        ]
      : [];
  });
}

function checkVerifications({ statements, names, conditions, report }: RulesInput): Verification[] {
  return statementsOf(statements, 'verify').map(({ questions, when }) => ({
    questions: questions.flatMap((name) => findQuestion(name, names, report)?.id ?? []),
    when: when && conditions.check(when, { in: 'rule' }, report),
  }));
}
