import type { Day } from '../../../base/dates.js';
import { LIMITS } from '../../../base/limits.js';
import { fold } from '../../../base/spellings.js';
import { listOf, quote } from '../../../base/words.js';
import { PURPOSES } from '../../../incident/declarations.js';
import { knownNames } from '../../../incident/known-names.js';
import { shippedNames } from '../../../incident-files/read-names.js';
import { saysNone } from '../../../incident-files/usage-columns.js';
import { dateReader } from '../../../incident-files/usage-dates.js';
import { modelsInRemark } from '../../../incident-files/usage-remarks.js';
import { whyUnreadable } from '../../../spreadsheet/cell-value.js';
import { type Register, usedColumns } from '../../../spreadsheet/register.js';
import { type Cell, cellInWords, type Row, textAt } from '../../../spreadsheet/sheet.js';
import { line } from '../../kernel/fields.js';
import type { ColumnName, VendorRole } from './columns.js';
import { DAYS, readDays } from './days.js';
import { type ListedPerson, readPeople } from './people.js';
import type { Period } from './periods.js';

/** One row of a vendor register, with only what could be read. */
export interface VendorRecord {
  /** Such as `Row 7` or `Row 7 of Suppliers`. */
  readonly place: string;
  readonly vendor?: string;
  readonly website?: string;
  readonly contacts: readonly (ListedPerson & { readonly job_title?: string })[];
  readonly service?: string;
  readonly owner?: ListedPerson;
  readonly contract_reference?: string;
  /** Null if the cell holds something that is not one purpose. */
  readonly purpose?: string | null;
  readonly period: Period;
  readonly model?: { provider?: string; model?: string; first_used?: Day; last_used?: Day };
  /** With any, the row is left out. */
  readonly problems: string[];
  /** What was left blank, and why. */
  readonly notes: string[];
}

const LONGEST = 200;
const LONGEST_OF: Partial<Record<ColumnName, number>> = { website: 500, contact_name: 1000, contact_email: 1000 };
const ONE_LINE = line('it', LIMITS.cellCharacters);
const NAME = line('it', 254);
const PLACEHOLDER =
  /^([^\p{L}\p{N}]*|n\/a|n\.a|na|tb[acd]|t\.b\.[acd]|to be (determined|confirmed|decided)|unknown|none|null|nan|pending|not (applicable|available|known|provided)|k\. ?a|unbekannt|keine?r?|inconnu|néant|desconocido|onbekend|n\.v\.t|нет|なし|未定|不明|无)$/u;
const NO_VENDOR =
  /^(in house|internal|all(?: vendors| suppliers)?|various|multiple|diverse|ditto|same as above|redacted|\[.*\]|<.*>|(e\.g\.?|enter (the|your)) .*)$/;
/** Stands for a model or provider that cannot be read. A blank would let the service's other models clear it. */
const UNKNOWN = 'Unknown';

/** Gives the reader of one table's rows. */
export function recordReader(register: Register<VendorRole>, isOnlySheet: boolean): (row: Row) => VendorRecord {
  const { sheet, columns, candidates, rows } = register;
  const used = usedColumns(candidates);
  const names = knownNames([shippedNames()]);
  const readDate = dateReader(rows.flatMap((row) => DAYS.map((name) => textAt(row, columns[name]))));

  return (row) => {
    const notes = sheet.hiddenRows.has(row.number) ? ['This row is hidden in the file, and is read all the same.'] : [];
    const cellOf = (name: ColumnName) => row.cells.get(columns[name] ?? 0);
    const leaveBlank = (cell: Cell | undefined, why: string): undefined => {
      if (cell) notes.push(`${cellInWords(cell)} is left blank. ${why}`);
    };

    function faultOf(cell: Cell, longest = LONGEST): string | undefined {
      const text = cell.text.trim();
      const tooLong = text.length > longest ? `${quote(text)} is longer than ${longest} characters.` : undefined;
      return whyUnreadable(cell) ?? tooLong;
    }

    /** The cell's text with its line ends, unless it cannot be read or only stands in for a value. */
    function typedIn(name: ColumnName): string | undefined {
      const cell = cellOf(name);
      if (!cell) return undefined;
      const fault = faultOf(cell, LONGEST_OF[name]);
      if (fault) return leaveBlank(cell, fault);
      return PLACEHOLDER.test(fold(cell.text))
        ? leaveBlank(cell, `It says ${quote(cell.text)}.`)
        : cell.text.normalize();
    }
    const lineIn = (name: ColumnName) => ONE_LINE.safeParse(typedIn(name) ?? '').data;

    function peopleIn(name: ColumnName, address: ColumnName): ListedPerson[] {
      const { people, unread } = readPeople(typedIn(name) ?? '', typedIn(address) ?? '');
      for (const text of unread) {
        const cell = [cellOf(address), cellOf(name)].find((each) => each?.text.normalize().includes(text));
        notes.push(`${cell ? `${cellInWords(cell)}: ` : ''}${quote(text)} is not an email address, and is left out.`);
      }
      return people.flatMap((person) => {
        const { data } = NAME.safeParse(person.name);
        return data ? { ...person, name: data } : (leaveBlank(cellOf(name), 'It is not a name.') ?? []);
      });
    }

    /** Whatever these cells say is kept, even "TBD", since only a known name clears a service. */
    function reliedOn(cells: readonly (Cell | undefined)[], remarked: readonly string[] = []): string | undefined {
      const texts = cells.flatMap((cell) => {
        const fault = cell && faultOf(cell);
        if (fault) notes.push(`${cellInWords(cell)} is recorded as ${quote(UNKNOWN)}. ${fault}`);
        return cell ? (fault ? UNKNOWN : cell.text.trim().replace(/\s*\n\s*/g, '; ')) : [];
      });
      const listed = new Set(texts.flatMap((text) => text.split('; ')).map(fold));
      const all = [...texts, ...new Set(remarked.filter((model) => !listed.has(fold(model))))];
      const joined = ONE_LINE.safeParse(all.join('; ').normalize()).data;
      if (!joined || joined.length <= LONGEST) return joined;
      notes.push(`Its models are longer than ${LONGEST} characters, and are recorded as ${quote(UNKNOWN)}.`);
      return UNKNOWN;
    }

    /** By its id, or by the words that the service's form has for it. */
    function purposeIn(): string | null | undefined {
      const cell = cellOf('purpose');
      if (!cell) return undefined;
      const [id] = Object.entries(PURPOSES).find((each) => each.map(fold).includes(fold(cell.text))) ?? [];
      const ids = listOf(Object.keys(PURPOSES).map(quote), 'or');
      return id ?? leaveBlank(cell, `${quote(cell.text)} is not one purpose, such as ${ids}.`) ?? null;
    }

    const place = `Row ${row.number}${isOnlySheet ? '' : ` of ${sheet.name}`}`;
    const named = cellOf('vendor');
    const isNoName = named && (PLACEHOLDER.test(fold(named.text)) || NO_VENDOR.test(fold(named.text)));
    const fault = named && (faultOf(named) ?? (isNoName ? `${quote(named.text)} is not a vendor's name.` : undefined));
    const vendor = ONE_LINE.safeParse(named?.text.normalize() ?? '').data;
    const service = lineIn('service');
    if (fault || !vendor) {
      const problem = fault ? `${cellInWords(named)}: ${fault}` : 'It names no vendor.';
      return { place, service, contacts: [], period: {}, problems: [problem], notes: [] };
    }

    const contacts = peopleIn('contact_name', 'contact_email');
    const contract = lineIn('contract_reference');
    const job_title = lineIn('job_title');
    if (job_title && contacts.length === 0) leaveBlank(cellOf('job_title'), 'The row has no contact.');
    const [owner, ...coOwners] = peopleIn('owner_name', 'owner_email');
    for (const { name } of coOwners) notes.push(`A service has one owner, so ${quote(name)} is left out.`);
    const hasLastColumn = columns.last_used !== undefined;
    const { period, ofModel, isShifted } = readDays({ cellOf, leaveBlank, readDate, hasLastColumn });
    const further = (candidates.further_model ?? []).flatMap((column) => row.cells.get(column) ?? []);
    // A note is left out, but not a model that it names. In a row that has slipped, a further model may be anywhere.
    const remarks = [...row.cells.values()].filter(({ column }) => !used.includes(column));
    const slipped = isShifted && cellOf('model') ? [UNKNOWN] : [];
    const provider = reliedOn([cellOf('provider')]);
    const model = reliedOn(
      [cellOf('model'), ...further.filter((cell) => !saysNone(cell))],
      [...remarks.flatMap(({ text }) => modelsInRemark(names, text)), ...slipped],
    );
    if (!provider && !model) {
      if (ofModel.first?.day) leaveBlank(cellOf('model_first_used'), 'The row names no model.');
      if (ofModel.last?.day) leaveBlank(cellOf('model_last_used'), 'The row names no model.');
    }
    return {
      place,
      vendor,
      website: lineIn('website'),
      contacts: contacts.map((contact, index) => (index === 0 ? { ...contact, job_title } : contact)),
      service,
      owner,
      contract_reference: /^(yes|no|y|n)$/i.test(contract ?? '')
        ? leaveBlank(cellOf('contract_reference'), 'It is no reference.')
        : contract,
      purpose: purposeIn(),
      period,
      model:
        provider || model
          ? { provider, model, first_used: ofModel.first?.day, last_used: ofModel.last?.day }
          : undefined,
      problems: [],
      notes,
    };
  };
}
