import { attempt } from '../../../base/diagnostic.js';
import { count } from '../../../base/words.js';
import { isYamlMap } from '../yaml-writing.js';
import { type BankText, type Spot, textIn, within } from './bank-text.js';
import type { Changes } from './changed-fields.js';
import { mendedValue } from './mend-yaml.js';

// Takes out of a bank's tests and examples what names something that has gone. What they expect of the rest stays.

const TESTS_FILE = 'tests.yaml';

const keysAt = (bank: BankText, spot: Spot): string[] => Object.keys(bank.itemAt(spot)[0]?.data ?? {});

/** `prefix` is `buyer.` for the facts of a context. */
function mendAnswers(bank: BankText, changes: Changes, answers: Spot, prefix = ''): void {
  for (const [name, change] of changes.changed) {
    if (name.startsWith('buyer.') !== (prefix !== '')) continue;
    const entry = within(answers, name.slice(prefix.length));
    const written = bank.get(entry);
    if (written === undefined) continue;
    const spot = isYamlMap(written) ? within(entry, 'value') : entry;
    const value = bank.get(spot);
    const mended = mendedValue(value, change);
    if (!change.after || (mended === undefined && value !== undefined)) bank.set(entry, undefined);
    else bank.set(spot, mended);
  }
}

function mendDecisions(bank: BankText, changes: Changes, holder: Spot): void {
  for (const decision of bank.itemsOf(holder, 'decisions').toReversed()) {
    const isGone =
      changes.isGone(textIn(decision, 'question') ?? '') || changes.goneRules.has(textIn(decision, 'rule') ?? '');
    if (isGone) bank.set(decision, undefined);
  }
}

function mendTest(bank: BankText, changes: Changes, test: Spot): void {
  mendAnswers(bank, changes, within(test, 'answers'));
  mendAnswers(bank, changes, within(test, 'context'), 'buyer.');
  mendDecisions(bank, changes, test);
  const expect = within(test, 'expect');
  for (const key of ['rules', 'states', 'points']) {
    const ids = keysAt(bank, within(expect, key));
    const gone = ids.filter((id) => (key === 'rules' ? changes.goneRules.has(id) : changes.isGone(id)));
    if (gone.length === 0) continue;
    if (gone.length < ids.length) for (const id of gone) bank.set(within(expect, key, id), undefined);
    else if (keysAt(bank, expect).length > 1) bank.set(within(expect, key), undefined);
    else {
      bank.set(test, undefined);
      return;
    }
  }
}

function mendExample(bank: BankText, changes: Changes, file: string): void {
  const top = { file, path: [] };
  const kind = /(response|context|review)\.(ya?ml|json)$/i.exec(file)?.[1]?.toLowerCase();
  if (kind === 'response') mendAnswers(bank, changes, within(top, 'answers'));
  if (kind === 'context') mendAnswers(bank, changes, top, 'buyer.');
  if (kind === 'review') mendDecisions(bank, changes, top);
}

export function mendTests(bank: BankText, changes: Changes): void {
  const names = [...changes.changed.map(([name]) => name.replace('buyer.', '')), ...changes.goneRules];
  const mentions = (file: string) => names.some((name) => bank.files[file]?.includes(name));
  /** Says whether `mend` changed the file. One that cannot be read is left for its own diagnostics. */
  const changesFile = (file: string, mend: () => void): boolean => {
    const before = bank.files[file];
    if (mentions(file) && attempt([], () => bank.get({ file, path: [] }))) mend();
    return bank.files[file] !== before;
  };

  let tests = 0;
  changesFile(TESTS_FILE, () => {
    for (const test of bank.itemsOf({ file: TESTS_FILE, path: [] }, 'tests').toReversed()) {
      if (changesFile(TESTS_FILE, () => mendTest(bank, changes, test))) tests += 1;
    }
  });
  const examples = Object.keys(bank.files)
    .filter((file) => file.startsWith('examples/') && changesFile(file, () => mendExample(bank, changes, file)))
    .map((file) => file.split('/')[1]);
  const places = [tests > 0 && count(tests, 'test'), examples.length > 0 && count(new Set(examples).size, 'example')];
  if (!places.some(Boolean)) return;
  bank.consequences.add(
    `It is taken out of ${places.filter(Boolean).join(' and ')} of the bank. A test that then expects nothing is removed. Others may fail until you accept their new results under Tests.`,
  );
}
