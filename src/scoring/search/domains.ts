import { type Day, daysAfter, periodEnd, periodStart } from '../../base/dates.js';
import type { Cell, Field, Row, Value } from '../../base/field.js';
import { COUNTRIES } from '../../generated/countries.js';
import type { Test } from '../../language/condition.js';
import { cellIn, type Operand } from '../../language/evaluate.js';
import { predicate } from '../../language/predicate.js';
import type { PointsTable } from '../../language/rules.js';
import type { Plan } from '../plan.js';
import { numbersAround } from './numbers.js';
import { usesIn } from './uses.js';

/** The values of a question, fact or column that a search must try: one for each way in which the bank can treat it. */
export interface Domain {
  readonly field: Field;
  /** The tests that conditions and ranges of points make on it. */
  readonly tests: readonly Test[];
  /** Whether it is tested or compared. */
  readonly isRead: boolean;
  readonly isEvidenceRead: boolean;
  /** A table has one, whose cells the search varies by `columns`. */
  readonly values: readonly Value[];
  /** Those of a table that are read. */
  readonly columns: readonly Domain[];
  /** False when there are too many combinations of ticks, or too many numbers, to list them all. */
  readonly isComplete: boolean;
}

type Values = Pick<Domain, 'values' | 'isComplete'>;

const MAX_COMBINATIONS = 2048;
const MAX_COMPARED_NUMBERS = 256;

function constantsOf(fields: readonly Field[], tests: readonly Test[], given: readonly number[] = []): number[] {
  const bounds = fields.flatMap(({ min, max }) => [min ?? [], max ?? []].flat());
  return [...bounds, ...given, ...tests.flatMap((test) => ('number' in test ? test.number : []))].sort((a, b) => b - a);
}

const withinBounds = (numbers: readonly number[], { min = -Infinity, max = Infinity }: Field) =>
  numbers.filter((number) => number >= min && number <= max);

function candidateDays({ future }: Field, tests: readonly Test[], asOf: Day): Day[] {
  const starts = tests.flatMap((test) =>
    test.op === 'within' || test.op === 'older_than' ? periodStart(test.period, asOf) : [],
  );
  const ends = tests.flatMap((test) => (test.op === 'ends_within' ? periodEnd(test.period, asOf) : []));
  const justOutside = [...starts.map((day) => daysAfter(day, -1)), ...ends.map((day) => daysAfter(day, 1))];
  return [...starts, ...justOutside, asOf, ...ends, daysAfter(asOf, -1)].filter((day) => future || day <= asOf);
}

/** Options that no test names only add points, so they are all ticked or, for the lowest score, as few as can be. */
function tickCombinations({ options }: Field, tests: readonly Test[], isScored: boolean): Values {
  const named = new Set(tests.flatMap((test) => ('option' in test ? test.option : [])));
  const combinable = options.filter(({ exclusive }) => !exclusive).map(({ id }) => id);
  const varied = combinable.filter((id) => named.has(id));
  // Fewest ticks first, so that a list which is cut short still has every single tick and most pairs.
  const subsets: number[][] = [[]];
  for (const subset of subsets) {
    for (let next = (subset.at(-1) ?? -1) + 1; next < varied.length && subsets.length < MAX_COMBINATIONS; next += 1) {
      subsets.push([...subset, next]);
    }
  }
  const isComplete = subsets.length === 2 ** varied.length;
  const lists = subsets.map((subset) =>
    combinable.filter((id) => !named.has(id) || subset.includes(varied.indexOf(id))),
  );
  const unnamed = isScored ? combinable.filter((id) => !named.has(id)) : [];
  const lean = unnamed.length > 0 ? lists.map((list) => list.filter((id) => named.has(id))) : [];
  const alone = options.filter(({ exclusive }) => exclusive).map(({ id }) => [id]);
  const all = [...alone, ...lists, ...(isComplete ? [] : [combinable]), ...lean, ...unnamed.map((id) => [id])];
  return { values: all.filter((list) => list.length > 0), isComplete };
}

/** One value for each way in which these tests, and the points, can treat a field. */
export function valuesOf(field: Field, tests: readonly Test[], asOf: Day, points?: PointsTable): Values {
  const complete = (values: readonly Value[]) => ({ values, isComplete: true });
  const onePerRange = (values: readonly Value[]) => {
    const predicates = tests.map(predicate);
    const ranges = new Map<string, Value>();
    for (const value of values) {
      const range = predicates.map((holds) => holds(value, asOf)).join();
      if (!ranges.has(range)) ranges.set(range, value);
    }
    return complete([...ranges.values()]);
  };
  switch (field.type) {
    case 'yes_no':
    case 'choice':
      return complete(field.options.map(({ id }) => id));
    case 'multi_choice':
      return tickCombinations(field, tests, points?.kind === 'options');
    case 'number':
      return onePerRange(withinBounds(numbersAround(constantsOf([field], tests), 1), field));
    case 'date':
      return onePerRange(candidateDays(field, tests, asOf));
    case 'country':
      // Advice names the first of each range, which is better one that the bank's author thought of first.
      return onePerRange([
        ...tests.flatMap((test) => ('options' in test ? test.options : [])),
        ...Object.keys(COUNTRIES),
      ]);
    case 'text':
    case 'file':
      return complete(['any']);
    case 'table':
      return complete([
        [Object.fromEntries(field.columns.map((column) => [column.id, valuesOf(column, [], asOf).values[0] as Cell]))],
      ]);
  }
}

/** The numbers that a response holds now, by question, fact and column. */
function givenNumbers({ fields }: Plan, operands: readonly Operand[]): Map<Field, number[]> {
  const numbersIn = (values: readonly unknown[]) => values.filter((value) => typeof value === 'number');
  return new Map(
    fields.flatMap((field, slot): [Field, number[]][] => {
      const operand = operands[slot];
      if (field.type !== 'table' || !Array.isArray(operand)) return [[field, numbersIn([operand])]];
      return field.columns.map((column) => [
        column,
        numbersIn((operand as Row[]).map((row) => cellIn(row, column.id))),
      ]);
    }),
  );
}

/** The domain of every question and fact, by slot. `operands` are the values that a search may keep, by slot. */
export function domainsOf(plan: Plan, asOf: Day, operands: readonly Operand[] = []): Domain[] {
  const uses = usesIn(plan);
  const given = givenNumbers(plan, operands);
  const slots = new Map<Field, number>(plan.fields.map((field, slot) => [field, slot]));
  const pointsOf = (field: Field) => plan.questions[slots.get(field) ?? -1]?.scoring?.table;
  const testsOn = (field: Field): Test[] => {
    const points = pointsOf(field);
    return [
      ...(uses.tests.get(field) ?? []),
      ...(points?.kind === 'ranges' ? points.ranges.map(({ test }) => test) : []),
    ];
  };

  // Whatever the facts are, an answer must be able to lie on either side of them, and likewise a cell of the answers.
  const layerOf = (field: Field) => (slots.has(field) ? Number((slots.get(field) ?? 0) < plan.questions.length) : 2);
  function comparedValues(field: Field, group: readonly Field[]): Values {
    // The cells that a table has now matter only to an answer that is compared with them.
    const kept = group.some((each) => layerOf(each) === 1) ? group : group.filter((each) => layerOf(each) === 0);
    const keptNumbers = kept.flatMap((each) => given.get(each) ?? []);
    let numbers = constantsOf(group, group.flatMap(testsOn), keptNumbers);
    for (let layer = 0; layer <= layerOf(field); layer += 1) {
      numbers = numbersAround(numbers, group.filter((each) => layerOf(each) === layer).length);
    }
    const values = withinBounds(numbers, field);
    return { values: values.slice(0, MAX_COMPARED_NUMBERS), isComplete: values.length <= MAX_COMPARED_NUMBERS };
  }

  function domainOf(field: Field): Domain {
    const tests = testsOn(field);
    const group = uses.compared.get(field);
    const columns = field.columns.map(domainOf).filter(({ isRead }) => isRead);
    const { values, isComplete } = group
      ? comparedValues(field, [...group])
      : valuesOf(field, tests, asOf, pointsOf(field));
    return {
      field,
      tests,
      isRead: uses.tests.has(field) || group !== undefined,
      isEvidenceRead: uses.evidence.has(field),
      values,
      columns,
      isComplete: isComplete && columns.every((column) => column.isComplete),
    };
  }
  return plan.fields.map(domainOf);
}
