import { isDeepStrictEqual } from 'node:util';
import { idFrom } from '../../../base/ids.js';
import { idInWords } from '../../../base/words.js';
import { banksIn } from '../../bank.js';
import { type BankText, cannot } from '../questions/bank-text.js';
import { quoted } from '../questions/parts.js';
import { type Band, removeBand, renameBand, setBand } from '../rules/ratings.js';
import { gridBands } from './grid.js';

export interface WantedBand extends Omit<Band, 'id'> {
  /** Of the band that this one was. A new one has none. */
  readonly id?: string;
  readonly name: string;
}

/** A rating is shown as its id in words, so its name and its id change together. */
function idOf({ id, name }: WantedBand): string {
  if (id !== undefined && idInWords(id) === name) return id;
  const made = idFrom(name, '');
  return /^[a-z]/.test(made) ? made : cannot(`Start the name ${quoted(name)} with a letter from A to Z.`);
}

function checkRatingsStay(bank: BankText, wanted: readonly WantedBand[]): void {
  const { rules, sections } = bank.readable;
  const included = sections.flatMap((section) => (section.included ? banksIn(section.included) : []));
  for (const { id, title, rating } of [...rules, ...included.flatMap((each) => each.rules)]) {
    const isRenamed = wanted.some((band) => band.id === rating) && bank.rules.find(id, 'cap');
    if (rating === undefined || isRenamed || wanted.some((band) => idOf(band) === rating)) continue;
    cannot(`The cap ${quoted(title)} limits the rating to ${idInWords(rating)}, so that rating must stay.`);
  }
}

/** Gives a bank these bands. A policy whose bands are those of its base, or that is given none, has none of its own. */
export function setRatings(bank: BankText, wanted: readonly WantedBand[] | undefined): string {
  const { bands: present, original_bands: original } = gridBands(bank);
  const bands = wanted
    ?.map((band) => ({ id: idOf(band), from: band.from, passes: band.passes }))
    .sort((a, b) => b.from - a.from);
  const summary = 'Changed the ratings';
  if (isDeepStrictEqual(bands, present)) return summary;
  if (!wanted || !bands || isDeepStrictEqual(bands, original)) {
    if (!bank.readable.base) cannot('Give the ratings.');
    bank.rules = present.reduce((rules, { id }) => removeBand(rules, id), bank.rules);
    return 'Went back to the original ratings';
  }

  if (new Set(bands.map(({ id }) => id)).size < bands.length) cannot('Two ratings have the same name. Rename one.');
  if (new Set(bands.map(({ from }) => from)).size < bands.length)
    cannot('Two ratings start at the same score. Move one.');
  if (bands.at(-1)?.from !== 0) cannot('Start the lowest rating from 0, so that every score has one.');
  if (bands.some(({ passes }, index) => passes && bands[index - 1]?.passes === false)) {
    cannot('A rating passes although a better one does not. Change one of them.');
  }
  checkRatingsStay(bank, wanted);

  const gone = present.filter(({ id }) => !wanted.some((band) => band.id === id));
  const renamed = wanted.flatMap((band) =>
    band.id !== undefined && band.id !== idOf(band) ? [[band.id, idOf(band)] as const] : [],
  );
  let rules = gone.reduce((text, { id }) => removeBand(text, id), bank.rules);
  // Two bands may swap their names, so each first gets one that no id can have.
  for (const [id] of renamed) rules = renameBand(rules, id, `${id}.old`);
  for (const [id, newId] of renamed) rules = renameBand(rules, `${id}.old`, newId);
  bank.rules = bands.reduce(setBand, rules);
  return summary;
}
