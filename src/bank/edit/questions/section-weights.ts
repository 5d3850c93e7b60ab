import { banksIn, type Section } from '../../bank.js';
import type { ReadableBank } from '../../build-bank.js';
import { setSectionWeight } from '../rules/scores.js';
import type { BankText } from './bank-text.js';
import { quoted } from './parts.js';

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

const weightOfQuestions = ({ scorings }: ReadableBank, { questions }: Pick<Section, 'questions'>): number =>
  sum(questions.map(({ id }) => scorings.get(id)?.weight ?? 0)) / 100;

const scoredSections = (bank: ReadableBank): Section[] =>
  bank.sections.filter((section) =>
    section.included
      ? banksIn(section.included).some(({ scorings }) => scorings.size > 0)
      : weightOfQuestions(bank, section) > 0,
  );

/**
 * Where sections are weighed, each one that scores needs a weight and no other has one. A section that starts to score
 * gets what its questions counted for before, or else as much as the average section.
 */
export function mendSectionWeights(bank: BankText, before: ReadableBank, after: ReadableBank): void {
  const weights = new Map([
    ...[...(after.base?.sectionWeights.keys() ?? [])].map(
      (id) => [id, (after.sectionWeights.get(id) ?? 0) / 100] as const,
    ),
    ...bank.rules.all('section').map(({ name, weight }) => [name.text, Number(weight.text)] as const),
  ]);
  const scored = scoredSections(after);
  const scoredBefore = scoredSections(before);
  const isAmong = (sections: readonly Section[], id: string) => sections.some((section) => section.id === id);
  for (const { id, title } of before.sections.filter((section) => weights.has(section.id))) {
    const stays = isAmong(after.sections, id);
    if (stays && (isAmong(scored, id) || !isAmong(scoredBefore, id))) continue;
    bank.rules = setSectionWeight(bank.rules, id, undefined);
    if (stays)
      bank.consequences.add(`Nothing in ${quoted(title)} is then scored, so the other sections share its weight.`);
  }

  const hasInclude = ({ sections }: ReadableBank) => sections.some(({ included }) => included);
  const startsWeighing = weights.size === 0 && hasInclude(after) && !hasInclude(before);
  if (weights.size === 0 && !hasInclude(after)) return;
  const countedFor = (questionId: string): number => {
    const home = scoredBefore.find(({ questions }) => questions.some(({ id }) => id === questionId));
    const own = (before.scorings.get(questionId)?.weight ?? 0) / 100;
    return home && weights.has(home.id) ? (own / weightOfQuestions(before, home)) * (weights.get(home.id) ?? 0) : own;
  };
  const unweighed = scored.filter(({ id }) => !weights.has(id) && (startsWeighing || !isAmong(scoredBefore, id)));
  const given = new Map(weights);
  const present = () => scored.flatMap(({ id }) => given.get(id) ?? []);
  for (const { id, questions, included } of unweighed) {
    const earlier = included ? 0 : sum(questions.map((each) => countedFor(each.id)));
    const wanted = earlier || sum(present()) / present().length || 10;
    given.set(id, Math.max(1, Math.round(wanted * 100)) / 100);
    bank.rules = setSectionWeight(bank.rules, id, given.get(id));
  }
  for (const { id, title } of unweighed.filter((section) => !isAmong(scoredBefore, section.id))) {
    const share = Math.round((100 * (given.get(id) ?? 0)) / sum(present()));
    bank.consequences.add(`${quoted(title)} then counts for about ${share}% of the score. Change that under Scoring.`);
  }
}
