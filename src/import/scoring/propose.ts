import type { Option } from '../../base/field.js';
import { fold } from '../../base/spellings.js';
import { MAX_POINTS } from '../../language/rules.js';
import { isVerdict, levelOf } from './levels.js';
import type { Asked, Doubt, OptionPoints } from './table.js';
import { ASSURANCE, DENIAL, FACT, NEGATION, PRACTICE, RISKS, RULED_OUT, SAFEGUARD } from './wording-signs.js';

/** What a question's wording suggests. */
export interface Leaning {
  readonly good: 'yes' | 'no';
  /** Neither answer is better, so it deserves no weight. */
  readonly isFactual?: boolean;
  readonly doubt: Doubt;
  readonly why: string;
}

/** Only the start of a long text is read. The question comes first, and what follows explains it. */
const LONGEST_READ = 400;

function leaningOnRisk(topic: string, words: string, upToRisk: string): Leaning {
  if (DENIAL.test(upToRisk) || RULED_OUT.test(words)) {
    return { good: 'yes', doubt: 'high', why: `It asks you to be assured against ${topic}, so Yes seems good.` };
  }
  // "Have you had any violations of your policies?" asks about the past, whatever follows.
  const isAboutPast =
    /^(?:(?:have|has) .{0,30}(?:had any|suffered|experienced|had an? (?:\w+ )?(?:breach|incident))|were there any)\b/.test(
      upToRisk,
    );
  // In "without any review", the safeguard is what is missing.
  if (SAFEGUARD.test(words.replace(/\bwithout .*/, '')) && !isAboutPast) {
    return { good: 'yes', doubt: 'high', why: `It touches on ${topic}, but seems to ask about a safeguard.` };
  }
  return { good: 'no', doubt: 'high', why: `It asks about ${topic}, so No seems good.` };
}

export function leaningOf(text: string): Leaning {
  const words = fold(text.slice(0, LONGEST_READ))
    .replace(/^\d[\d.]*\)? /, '')
    .replace(/\?.*/, '?');
  for (const [topic, pattern] of RISKS) {
    const found = pattern.exec(words);
    if (found) return leaningOnRisk(topic, words, words.slice(0, found.index + found[0].length));
  }
  if (FACT.test(words)) {
    return {
      good: 'yes',
      isFactual: true,
      doubt: 'medium',
      why: 'It seems to ask for a fact, so neither answer is better.',
    };
  }
  if (NEGATION.test(words)) {
    const asksForGap = /^(?:are there|is there|do any|does any|is any|are any|have you ever|gibt es)\b/.test(words);
    const negatesPractice =
      /^(?:\S+ ){1,4}(?:not|never|unable to|fail to|nicht) (?:\S+ ){0,1}\S+(?: \S+){0,4}$/.test(words) &&
      PRACTICE.test(words);
    return !ASSURANCE.test(words) && (asksForGap || negatesPractice)
      ? { good: 'no', doubt: 'high', why: 'It is worded in the negative, and Yes seems to admit a gap.' }
      : { good: 'yes', doubt: 'high', why: 'It holds a negation, which may turn the good answer around.' };
  }
  return PRACTICE.test(words)
    ? { good: 'yes', doubt: 'low', why: 'It seems to ask about a good practice.' }
    : { good: 'yes', doubt: 'medium', why: 'Its wording does not tell which answer is good.' };
}

/** The same scale, with its best and worst ends exchanged. */
export function reversed(points: OptionPoints): OptionPoints {
  const earned = Object.values(points);
  const ends = Math.max(...earned) + Math.min(...earned);
  return Object.fromEntries(Object.entries(points).map(([id, each]) => [id, ends - each]));
}

/** Points from the options' own words, such as Yes, Partly and No; or from their size, if all of them are numbers. */
export function pointsByLabels(options: readonly Option[]): OptionPoints | undefined {
  const numbers = options.map(({ label }) => (/^\d{1,3}$/.test(label) ? Number(label) : Number.NaN));
  const most = Math.max(...numbers);
  const levels = options.map(({ id, label }, index) =>
    most > 0 ? Math.round((MAX_POINTS * (numbers[index] ?? 0)) / most) : (levelOf(label) ?? levelOf(id)),
  );
  if (!levels.includes(MAX_POINTS)) return undefined;
  return Object.fromEntries(options.map(({ id }, index) => [id, levels[index] ?? 0]));
}

export interface Proposal extends Omit<Leaning, 'good'> {
  readonly points?: OptionPoints;
}

/** Our guess at what a question's answers should earn, with how doubtful it is and why. */
export function propose({ text, options }: Omit<Asked, 'section'>): Proposal {
  if (options.length === 0) return { doubt: 'low', why: 'It is answered in words, which only an analyst can grade.' };
  const points = pointsByLabels(options);
  if (!points) {
    return {
      doubt: 'high',
      why: 'Its options do not tell which is good. Without points, an analyst grades the answer.',
    };
  }
  if (options.some(({ label }) => isVerdict(label))) {
    return { points, doubt: 'low', why: 'Its options say whether a requirement is met.' };
  }
  const { good, ...leaning } = leaningOf(text);
  const isYesOrNo = options.every(({ id }) => id === 'yes' || id === 'no');
  // An option whose words we do not know earns nothing, whichever end of the scale is good.
  const unknown = options.filter(
    ({ id, label }) => points[id] === 0 && /\p{L}/u.test(label) && (levelOf(label) ?? levelOf(id)) === undefined,
  );
  return {
    ...leaning,
    points: good === 'yes' ? points : { ...reversed(points), ...Object.fromEntries(unknown.map(({ id }) => [id, 0])) },
    ...(!isYesOrNo && leaning.doubt === 'low' && { doubt: 'medium', why: 'The file gives no points for its options.' }),
  };
}
