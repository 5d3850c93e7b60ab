import { RULE_LABELS } from '../../../scoring/wording.js';
import type { contentsOf } from '../../../workflow/banks/contents.js';

export const bankHref = ({ id, version }: { id: string; version: string }) =>
  `/banks/${id}/versions/${encodeURIComponent(version)}`;

export const contentsView = (contents: ReturnType<typeof contentsOf>) => ({
  ...contents,
  rules: contents.rules.map((rule) => ({ ...rule, kind: RULE_LABELS[rule.kind as keyof typeof RULE_LABELS] })),
});
