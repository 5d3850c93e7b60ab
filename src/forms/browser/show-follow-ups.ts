import { count } from '../../base/words.js';
import type { Answers } from '../answers.js';
import { announce } from './dom.js';
import type { QuestionCard } from './question-card.js';

export function showFollowUps(answers: Answers, cards: Iterable<QuestionCard>): void {
  answers.findShown();
  for (const { question, element } of cards) {
    if (element.hidden === answers.shown.has(question.id)) element.hidden = !answers.shown.has(question.id);
  }
}

/** Shows and announces the follow-ups after a change. Returns the ids of those that it brought up. */
export function followChange(answers: Answers, cards: Iterable<QuestionCard>): Set<string> {
  const before = answers.shown;
  showFollowUps(answers, cards);
  const added = new Set([...answers.shown].filter((id) => !before.has(id)));
  const removed = before.size + added.size - answers.shown.size;
  const news = [
    added.size > 0 && `${count(added.size, 'question')} added.`,
    removed > 0 && `${count(removed, 'question')} removed.`,
  ];
  if (news.some(Boolean)) announce(news.filter(Boolean).join(' '));
  return added;
}
