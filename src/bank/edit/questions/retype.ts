import { isUnit } from '../../../base/field.js';
import { count } from '../../../base/words.js';
import { onOneLine } from '../rules/write-words.js';
import type { YamlMap } from '../yaml-writing.js';
import { type AnswerKind, checkType, hasOptions, listsFor, typeKeys } from './add.js';
import { type BankText, idOf, textIn, within } from './bank-text.js';
import type { NewIds } from './new-ids.js';
import { type Address, findField, KEY_ORDER, nameOfPart } from './parts.js';

const YES_NO = [
  { id: 'yes', label: 'Yes' },
  { id: 'no', label: 'No' },
];

/** Changes the kind of answer that a field takes. A choice keeps its options, and yes or no become a choice's. */
export function retype(bank: BankText, ids: NewIds, address: Address, kind: AnswerKind): string {
  const field = findField(bank, address);
  const { type } = kind;
  const { data } = field;
  const set = (key: string, value: Parameters<BankText['set']>[1]) => bank.set(within(field, key), value, KEY_ORDER);
  checkType(address, type);

  const { unit, future } = typeKeys(kind);
  const oldUnit = onOneLine(textIn(field, 'unit') ?? '');
  if ((kind.unit !== undefined || type !== 'number') && (unit ?? '') !== oldUnit) {
    set('unit', unit);
    if (data.type === type && oldUnit !== '' && !isUnit(oldUnit, String(unit ?? ''))) {
      bank.consequences.add(`Its limits, and answers that were given in ${oldUnit}, are not converted.`);
    }
  }
  if (type !== 'date' || (kind.future !== undefined && kind.future !== (data.future === true))) set('future', future);
  if (data.type === type) return `Changed the answer to ${nameOfPart(field)}`;

  set('type', type);
  set('min', undefined);
  set('max', undefined);
  const options = bank.itemsOf(field, 'options');
  if (hasOptions(type) && hasOptions(data.type)) {
    for (const option of options) bank.set(within(option, 'exclusive'), undefined);
  } else {
    const columns = bank.itemsOf(field, 'columns');
    const becomesYesNo = type === 'yes_no' && options.map(idOf).sort().join() === 'no,yes';
    if (options.length > 0 && !becomesYesNo) bank.consequences.add(`Its ${count(options.length, 'option')} would go.`);
    if (columns.length > 0) bank.consequences.add(`Its ${count(columns.length, 'column')} would go.`);
    const keepsYesNo = data.type === 'yes_no' && hasOptions(type) && !kind.labels?.length;
    const lists: YamlMap = keepsYesNo ? { options: YES_NO } : listsFor(ids, address, kind);
    set('options', lists.options);
    set('columns', lists.columns);
  }
  return `Changed the kind of answer to ${nameOfPart(field)}`;
}
