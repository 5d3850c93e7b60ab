import { fold } from '../base/spellings.js';
import { capitalise } from '../base/words.js';

/** Most sensitive first. Data that nobody has classified ranks as if it were personal. */
export const DATA_KINDS = [
  'health',
  'regulated',
  'sensitive',
  'personal',
  'unknown',
  'confidential',
  'public',
] as const;
export type DataKind = (typeof DATA_KINDS)[number];

const WORDS: readonly (readonly [DataKind, RegExp])[] = [
  ['health', /^(health|medical|patient|e?phi|gesundheit(sdaten)?)$/],
  ['regulated', /^(regulated|reguliert)$/],
  ['sensitive', /^(sensitive|special categor(y|ies)|restricted|sensibel)$/],
  ['personal', /^(personal|pii|personenbezogene?)$/],
  ['confidential', /^(confidential|internal|vertraulich|intern)$/],
  ['public', /^(public|öffentlich)$/],
];

/** Sorts kinds with the most sensitive first, and drops repeats. No kind at all gives `unknown`. */
export function inOrder(kinds: readonly DataKind[]): DataKind[] {
  return kinds.length === 0 ? ['unknown'] : DATA_KINDS.filter((kind) => kinds.includes(kind));
}

/** Only whole phrases count, so that "not public" is unknown and not public. */
export function readDataKinds(typed: string): DataKind[] {
  const phrases = typed
    .split(/[,;/+&\n]|\s(?:and|und)\s/i)
    .map((part) => fold(part).replace(/ (data|daten|information)$/, ''));
  return inOrder(
    phrases.filter(Boolean).map((phrase) => WORDS.find(([, word]) => word.test(phrase))?.[0] ?? 'unknown'),
  );
}

/** 0 for the most sensitive. */
export const sensitivityRank = (kinds: readonly DataKind[]): number =>
  DATA_KINDS.findIndex((kind) => kinds.includes(kind));

export const dataInWords = (kinds: readonly DataKind[]): string =>
  capitalise(kinds.map((kind) => (kind === 'unknown' ? 'not classified' : kind)).join(', '));

const COUNSEL = 'Tell counsel today, since a duty to notify may apply, and keep the request logs.';
const STEPS: Readonly<Record<DataKind, string>> = {
  health: COUNSEL,
  regulated: COUNSEL,
  sensitive: `${COUNSEL} Replace any credentials that were sent.`,
  personal: COUNSEL,
  unknown: 'Find out what data was sent, and treat it as personal until then.',
  confidential:
    'Tell the owner of the information, replace any secrets in it, and check what we promised others about it.',
  public: 'Confirm that nothing but public data was sent, in system prompts too, and record that.',
};

/** What the most sensitive of these kinds calls for. */
export const stepForData = (kinds: readonly DataKind[]): string => STEPS[inOrder(kinds)[0] ?? 'unknown'];
