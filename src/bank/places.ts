import type { Place } from '../base/diagnostic.js';
import type { Source } from '../base/source.js';
import { type Statement, statementsOf } from '../language/syntax.js';
import { placeOf } from './bank-files.js';
import type { DeclaredSection } from './declarations.js';

/** Where the parts of a bank are written, so that `analyse` can report its findings there. */
export interface Places {
  rule(id: string): Place;
  rating(id: string): Place;
  /** The place of the first `proposed`, or else the top of the rules. */
  firstProposal(): Place;
  /** The place of the section's `ask_when`. */
  section(id: string): Place;
  /** The place of the question's `show_if` or, without one, of its `ask_when`. */
  question(id: string): Place;
}

export function placesIn(
  sections: readonly DeclaredSection[],
  statements: readonly Statement[],
  rules?: Source,
): Places {
  const named =
    (...kinds: ('finding' | 'cap' | 'knockout' | 'contradiction' | 'rating')[]) =>
    (id: string): Place => {
      const statement = statementsOf(statements, ...kinds).find(({ name }) => name.text === id);
      return rules?.place(statement?.name ?? { start: 0, end: 0 }) ?? {};
    };
  return {
    rule: named('finding', 'cap', 'knockout', 'contradiction'),
    rating: named('rating'),
    firstProposal() {
      const mark = statementsOf(statements, 'score', 'unscored', 'knockout').find(({ proposed }) => proposed)?.proposed;
      return rules?.place(mark ?? { start: 0, end: 0 }) ?? {};
    },
    section(id) {
      const section = sections.find((candidate) => candidate.id === id);
      return section ? placeOf(section.written, 'ask_when') : {};
    },
    question(id) {
      const written = sections.flatMap(({ questions }) => questions).find(({ fact }) => fact?.id === id)?.written;
      return written ? placeOf(written, written.data.show_if === undefined ? 'ask_when' : 'show_if') : {};
    },
  };
}
