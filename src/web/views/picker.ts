import { capitalise, sentence } from '../../base/words.js';
import type { Pickable } from '../../language/picks.js';
import { markup, scriptJson } from './helper.js';

interface PickedCondition {
  /** In the rules language. */
  readonly value?: string;
  /** From `pickablesFor`. */
  readonly pickables: readonly Pickable[];
  /** From `conditionInWords`. These two are shown if the picker cannot express the condition. */
  readonly words?: string;
  readonly textHref?: string;
}

/** An attribute's value with its quotes. In double quotes, thousands of questions would take long to escape. */
const quotedJson = (data: unknown) =>
  markup(`'${scriptJson(data).replaceAll('&', '\\u0026').replaceAll("'", '\\u0027')}'`);

/** What the `condition-picker` part takes as `picker`. */
export const pickerView = ({ value = '', pickables, words, textHref }: PickedCondition) => ({
  value,
  pickables: quotedJson(pickables),
  sentence: words && sentence(capitalise(words)),
  textHref,
});
