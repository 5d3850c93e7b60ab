// Serves the Text tab, on a worker thread.
import { buildBank } from '../../../bank/build-bank.js';
import { clauseItems } from '../../../bank/edit/judging/edit-clauses.js';
import { BankText, idOf, within } from '../../../bank/edit/questions/bank-text.js';
import { RULES_FILE } from '../../../bank/edit/rules/rules-text.js';
import { applySplices } from '../../../bank/edit/splice.js';
import { vocabularyOf } from '../../../bank/edit/vocabulary.js';
import { attempt, type Place } from '../../../base/diagnostic.js';
import { changesBetween } from '../../../base/lines.js';
import { Source } from '../../../base/source.js';
import { YamlFile } from '../../../input/yaml-file.js';
import { parseWithTokens } from '../../../language/parse-rules.js';
import { draftFolder, type IncludableBanks } from '../check-work.js';
import type { DraftFiles } from '../draft.js';

/** A browser shows a file without its byte order mark, and changes its line ends. Only what was typed is taken from it. */
export const retypedFile = (saved: string, typed: string): string =>
  applySplices(saved, changesBetween(new Source('', saved).text, typed.replace(/\r\n?/g, '\n')));

export const draftVocabulary = (files: DraftFiles, banks: IncludableBanks) =>
  vocabularyOf(buildBank(draftFolder(files, banks)).readable);

/** Something that is written in a bank's files. */
export interface Sought {
  /** `section`, `question`, `clause`, or the keyword of a statement. */
  readonly kind: string;
  /** Its id, or the position of a `verify` among those of the file. */
  readonly item_id: string;
  /** One of its keys in YAML, such as `show_if`. */
  readonly part?: string;
}

function findInRules(text: string, { kind, item_id }: Sought): Place | undefined {
  const source = new Source(RULES_FILE, text);
  const ofKind = parseWithTokens(source.text, () => undefined).filter(
    ({ statement }) => (statement.kind === 'broken' ? statement.keyword : statement.kind) === kind,
  );
  const found = ofKind.find(({ statement }, position) => {
    const name = 'name' in statement ? statement.name : String(position);
    return (typeof name === 'string' ? name : name.text) === item_id;
  });
  const span = found && 'spans' in found.statement ? found.statement.spans.when : found?.tokens[0];
  return span && source.place(span);
}

function findInYaml(bank: BankText, { kind, item_id, part = 'id' }: Sought): Place | undefined {
  const items = kind === 'clause' ? clauseItems(bank) : kind === 'section' ? bank.sections : bank.questions;
  const item = items.find((each) => idOf(each) === item_id);
  if (!item) return undefined;
  return new YamlFile(new Source(item.file, bank.files[item.file] ?? '')).locate(within(item, part).path, 'key');
}

/** What cannot be found is looked for at the top of the likeliest file. */
export function findInDraft(files: DraftFiles, sought: Sought): Place {
  if (!['section', 'question', 'clause'].includes(sought.kind)) {
    return findInRules(files[RULES_FILE] ?? '', sought) ?? { file: RULES_FILE };
  }
  const bank = new BankText(files, (texts) => draftFolder(texts, {}));
  return attempt([], () => findInYaml(bank, sought)) ?? { file: 'bank.yaml' };
}
