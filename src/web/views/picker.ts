import { capitalise, sentence } from '../../base/words.js';
import type { Pickable } from '../../language/picks.js';

interface PickedCondition {
  /** In the rules language. */
  readonly value?: string;
  /** From `pickablesFor`. */
  readonly pickables: readonly Pickable[];
  /** From `conditionInWords`. These two are shown if the picker cannot express the condition. */
  readonly words?: string;
  readonly textHref?: string;
}

/** What the `condition-picker` part takes as `picker`. */
export const pickerView = ({ value = '', pickables, words, textHref }: PickedCondition) => ({
  value,
  pickables: JSON.stringify(pickables),
  sentence: words && sentence(capitalise(words)),
  textHref,
});
