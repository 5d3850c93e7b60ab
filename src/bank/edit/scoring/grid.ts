import { isDeepStrictEqual } from 'node:util';
import type { FieldType } from '../../../base/field.js';
import { type Bank, sectionWeightsOf } from '../../bank.js';
import type { BankText } from '../questions/bank-text.js';
import { type Band, readBands } from '../rules/ratings.js';
import { type Points, pointsOf, takesPoints } from './points.js';
import { adjustmentsOf, scoredQuestions } from './scored-questions.js';

export interface GridQuestion extends Points {
  readonly id: string;
  readonly code: string;
  readonly text: string;
  readonly type: FieldType;
  readonly unit?: string;
  readonly future?: boolean;
  readonly options: readonly { readonly id: string; readonly label: string }[];
  readonly section: string;
  readonly is_included: boolean;
  /** The ways in which it can be scored here. There are none if its statement cannot be read. */
  readonly ways: readonly Points['scored_by'][];
  readonly is_proposed: boolean;
  /** Of an included question that this bank adjusts: what its own bank gives it. */
  readonly original?: Points;
}

export interface GridSection {
  /** As `adjust section` names it. */
  readonly path: string;
  readonly title: string;
  /** Where a bank weighs no section, it is the sum of its questions' weights. */
  readonly weight: number | null;
  /** `own` is set by a `section` statement and `adjusted` by `adjust section`. A `fixed` one has nothing to weigh. */
  readonly weighing: 'own' | 'adjusted' | 'fixed';
  readonly original_weight?: number;
  readonly has_sections: boolean;
}

export function gridQuestions(bank: BankText): GridQuestion[] {
  const broken = new Set(
    bank.rules.all('broken').flatMap(({ keyword, name }) => (/^(score|adjust)$/.test(keyword) ? name : [])),
  );
  return scoredQuestions(bank).map(({ question, section, isIncluded, score, original, isProposed }) => {
    const { id, code, text, type, unit, future } = question;
    const scoring = takesPoints(question) ? (['points', 'review'] as const) : (['review'] as const);
    const ways = isIncluded ? (score ? scoring : []) : [...scoring, 'none' as const];
    const present = pointsOf(score, question);
    const before = original && pointsOf(original, question);
    return {
      id,
      code,
      text,
      type,
      unit,
      future,
      options: question.options.map((option) => ({ id: option.id, label: option.label })),
      section,
      is_included: isIncluded,
      ways: broken.has(id) ? [] : ways,
      is_proposed: isProposed,
      ...present,
      original: isDeepStrictEqual(before, present) ? undefined : before,
    };
  });
}

export function gridSections(bank: BankText): GridSection[] {
  const { readable, rules } = bank;
  const adjustments = adjustmentsOf(bank);
  const written = new Map(rules.all('section').map(({ name, weight }) => [name.text, Number(weight.text)]));
  const within = (owner: Pick<Bank, 'sections' | 'scorings' | 'sectionWeights'>, prefix: string): GridSection[] =>
    owner.sections.flatMap(({ id, title, questions, included }) => {
      const path = prefix + id;
      const isOwn = prefix === '' && !readable.base?.sectionWeights.has(id);
      const sum = questions.reduce((total, question) => total + (owner.scorings.get(question.id)?.weight ?? 0), 0);
      const hundredths = sectionWeightsOf(owner).get(id);
      const isWeighable = isOwn ? sum > 0 || !!included || written.has(id) : hundredths !== undefined;
      const adjustment = adjustments.get(`section ${path}`);
      const section: GridSection = {
        path,
        title,
        weight: (isOwn ? written.get(id) : undefined) ?? (hundredths ? hundredths / 100 : null),
        weighing: !isWeighable ? 'fixed' : isOwn ? 'own' : 'adjusted',
        original_weight:
          adjustment?.kind === 'section' && adjustment.from !== adjustment.to ? adjustment.from / 100 : undefined,
        has_sections: included !== undefined,
      };
      return [section, ...(included ? within(included, `${path}.`) : [])];
    });
  return within(readable, '');
}

/** The bands, best first. A policy that has its own also gives those of its base. */
export function gridBands({ rules, readable }: BankText): { bands: Band[]; original_bands?: Band[] } {
  const own = readBands(rules);
  const base = readable.base?.ratings.map(({ id, edge, passes }) => ({ id, from: edge / 10, passes }));
  return own.length > 0 ? { bands: own, original_bands: base } : { bands: base ?? [] };
}
