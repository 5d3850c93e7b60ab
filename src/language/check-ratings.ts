import type { ReportProblem } from '../base/source.js';
import { quote } from '../base/words.js';
import { toScaledInteger } from './check-quantity.js';
import type { Rating } from './rules.js';
import { brokenNames, type Statement, statementsOf } from './syntax.js';

/** The bands, best first. */
export function checkRatings(statements: readonly Statement[], report: ReportProblem): Rating[] {
  let isComplete = brokenNames(statements, 'rating').size === 0;
  const bands = statementsOf(statements, 'rating')
    .map((syntax) => {
      const edge = toScaledInteger(syntax.edge, 1) ?? -1;
      if (edge < 0 || edge > 1000) {
        report('bad-number', syntax.edge, 'Start a band at a score from 0 to 100, with at most one decimal.');
        isComplete = false;
      }
      return { syntax, id: syntax.name.text, edge, passes: syntax.passes };
    })
    .sort((a, b) => b.edge - a.edge);

  const ids = new Set<string>();
  for (const [index, { syntax, id, edge, passes }] of bands.entries()) {
    if (ids.has(id)) report('duplicate-id', syntax.name, `There are two ratings called ${quote(id)}. Rename one.`);
    ids.add(id);
    const above = bands[index - 1];
    if (!above || !isComplete) continue;
    if (above.edge === edge) {
      report('bad-ratings', syntax.edge, `${quote(id)} and ${quote(above.id)} start at the same score. Move one.`);
    } else if (passes && !above.passes) {
      const message = `${quote(id)} passes, but ${quote(above.id)} above it does not. Move the word \`passes\` up.`;
      report('bad-ratings', syntax.name, message);
    }
  }

  const lowest = bands.at(-1);
  if (isComplete && lowest?.edge !== 0) {
    const message = 'No band starts from 0, so some scores have no rating. Add one: `rating unacceptable from 0`.';
    report('bad-ratings', lowest?.syntax.edge ?? { start: 0, end: 0 }, message);
  }
  return bands.map(({ id, edge, passes }) => ({ id, edge, passes }));
}
