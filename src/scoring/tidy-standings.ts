import { type Day, isDay } from '../base/dates.js';
import type { Field, FieldType, Value } from '../base/field.js';
import { areTidyTicks, isRecord } from '../base/read-value.js';
import { interned } from '../language/interned.js';
import { type Answer, BLANK } from './answer.js';
import { NO_JUDGEMENT } from './decisions.js';
import type { Plan, PlannedQuestion } from './plan.js';
import type { QuestionState } from './states.js';

// A short cut for most answers: valid, already in their one spelling, and with no comment, file or decision.
// A test holds it equal to `shownStanding`.

export interface ShortCut {
  readonly planned: PlannedQuestion;
  readonly type: FieldType;
  /** `standing` is that of a single choice, which is the same in every response. */
  readonly options: readonly { readonly id: string; readonly exclusive: boolean; readonly standing: QuestionState }[];
  readonly min: number;
  readonly max: number;
}

function answered(planned: PlannedQuestion, value: Value, asOf: Day): QuestionState {
  const answer: Answer = { state: 'answered', value, evidence: BLANK.evidence };
  const points = planned.pointsFor?.(value, asOf) ?? (planned.scoring ? 'open' : 'none');
  return { planned, state: 'answered', answer, judgement: NO_JUDGEMENT, operand: value, points };
}

function shortCutFor(planned: PlannedQuestion): ShortCut {
  const { type, options, min = -Number.MAX_VALUE, max = Number.MAX_VALUE }: Field = planned.question;
  return {
    planned,
    type: interned(type),
    // The day plays no part in an option's points.
    options: options.map(({ id, exclusive = false }) => {
      return { id: interned(id), exclusive, standing: answered(planned, interned(id), '') };
    }),
    min,
    max,
  };
}

const shortCuts = new WeakMap<Plan, readonly ShortCut[]>();

/** By slot. */
export function shortCutsOf(plan: Plan): readonly ShortCut[] {
  const known = shortCuts.get(plan) ?? plan.questions.map(shortCutFor);
  shortCuts.set(plan, known);
  return known;
}

function valueAlone(entry: Readonly<Record<string, unknown>>): unknown {
  const { value, status, proposed, comment, source, evidence } = entry;
  const isAlone = [status, proposed, comment, source, evidence].every((note) => note === undefined);
  return isAlone && Object.hasOwn(entry, 'value') ? value : undefined;
}

export function tidyStanding(cut: ShortCut, entry: unknown, asOf: Day): QuestionState | undefined {
  const value = isRecord(entry) ? valueAlone(entry) : entry;
  switch (cut.type) {
    case 'yes_no':
    case 'choice':
      return cut.options.find(({ id }) => id === value)?.standing;
    case 'multi_choice':
      if (!Array.isArray(value) || !areTidyTicks(value, cut.options)) return undefined;
      return answered(cut.planned, value.slice(), asOf);
    case 'number':
      if (typeof value !== 'number' || !(value >= cut.min && value <= cut.max)) return undefined;
      // Adding 0 turns -0 into 0.
      return answered(cut.planned, value + 0, asOf);
    case 'date':
      return typeof value === 'string' && isDay(value) && value <= asOf
        ? answered(cut.planned, value, asOf)
        : undefined;
    default:
      return undefined;
  }
}
