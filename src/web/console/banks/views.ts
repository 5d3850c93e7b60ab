import { RULE_LABELS } from '../../../scoring/wording.js';
import type { contentsOf } from '../../../workflow/banks/contents.js';
import { QUESTIONS_A_PAGE } from '../page-number.js';

export const bankHref = ({ id, version }: { id: string; version: string }) =>
  `/banks/${id}/versions/${encodeURIComponent(version)}`;

export function contentsView(contents: ReturnType<typeof contentsOf>, page: number) {
  const all = contents.sections.flatMap(({ questions }) => questions);
  const shown = new Set(all.slice((page - 1) * QUESTIONS_A_PAGE, page * QUESTIONS_A_PAGE));
  return {
    ...contents,
    sections: contents.sections
      .map((section) => ({ ...section, questions: section.questions.filter((question) => shown.has(question)) }))
      .filter(({ questions }) => questions.length > 0),
    paged: { total: all.length, page, per_page: QUESTIONS_A_PAGE },
    rules: contents.rules.map((rule) => ({ ...rule, kind: RULE_LABELS[rule.kind as keyof typeof RULE_LABELS] })),
  };
}
