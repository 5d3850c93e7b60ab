import { nameTokens } from '../base/company-names.js';
import { fold } from '../base/spellings.js';
import { type Candidates, columnsOf, type RegisterLayout } from '../spreadsheet/register.js';
import { cellsHeaded, cellsWithSurestHeading, headingKeys } from '../spreadsheet/register-headings.js';
import type { Cell, Row } from '../spreadsheet/sheet.js';

/** The surest first. The days of a contract or a review are not those of a use, so their headings are not here. */
const HEADINGS = {
  system: headingKeys(
    'system, system name, application, app, use case, use case name, application name, ai system, ai system name, ' +
      'ai use case, ai use case name, use case title, name of ai system, ai tool, ai tool name, anwendung, ki-system, ' +
      'anwendungsfall, système, cas d’usage, sistema, caso de uso, systeem, toepassing, システム名, 系统名称, service, name, ' +
      'tool, product, service name, tool name, product name, project name, title, nom, naam, nombre, nome',
  ),
  provider: headingKeys(
    'provider, model provider, ai provider, llm provider, provider name, anbieter, vendor, vendor name, supplier, ' +
      'supplier name, vendor/provider, provider/vendor, vendor/supplier, ai vendor, service provider, lieferant, ' +
      'fournisseur, proveedor, fornitore, fornecedor, leverancier, aanbieder, leverantör, dostawca, поставщик, ' +
      'プロバイダー, ベンダー, 提供元, 供应商, 提供商',
  ),
  model: headingKeys(
    'model, models, model id, model name, ai model, model used, models used, primary model, modell, llm, ' +
      'model and version, model/version, underlying model, foundation model, ki-modell, sprachmodell, modèle, modelo, ' +
      'modello, модель, モデル, 模型',
  ),
  first_used: headingKeys(
    'first used, first use, date first used, used from, in use since, start date, start, since, from, beginn, von, ' +
      'nutzungsbeginn, im einsatz seit, date de début, début, fecha de inicio, data di inizio, startdatum, 利用開始日, 开始日期',
  ),
  last_used: headingKeys(
    'last used, last use, date last used, used until, in use until, end date, end, until, to, ende, bis, ' +
      'nutzungsende, date de fin, fin, fecha de fin, data di fine, enddatum, einddatum, 利用終了日, 结束日期',
  ),
  data: headingKeys(
    'data, data sent, kind of data, data type, data types, data types used, data categories, data category, ' +
      'data classification, data processed, data shared, data sensitivity, classification, daten, datenarten, ' +
      'datenkategorien, données, datos, dati, gegevens, データ, 数据',
  ),
};

export type ColumnName = keyof typeof HEADINGS;
export const COLUMN_NAMES = Object.keys(HEADINGS) as ColumnName[];
export type UsageRole = ColumnName | 'further_model' | 'further_provider';

function proposeColumns(heading: Row): Candidates<UsageRole> {
  const candidates: Candidates<UsageRole> = {};
  for (const name of COLUMN_NAMES) {
    let cells = cellsWithSurestHeading(heading, HEADINGS[name]);
    // A note in brackets tells a further column from the first, as in "Model (fallback)".
    if (name === 'provider' || name === 'model')
      cells = cells.filter(({ text }) => fold(text) === fold(cells[0]?.text ?? ''));
    // The wrong one of two days could clear a record, so only our own heading settles which is meant.
    const isDay = name === 'first_used' || name === 'last_used';
    if (isDay && cellsHeaded(heading, HEADINGS[name].slice(0, 1)).length === 0)
      cells = cellsHeaded(heading, HEADINGS[name]);
    candidates[name] = columnsOf(cells);
  }
  const taken = Object.values(candidates).flat();
  const others = [...heading.cells.values()].filter(({ column }) => !taken.includes(column));
  for (const name of ['model', 'provider'] as const) {
    const known = cellsHeaded(heading, HEADINGS[name]);
    candidates[`further_${name}`] = columnsOf(
      others.filter((cell) => known.includes(cell) || furtherColumn(cell.text) === name),
    );
  }
  return candidates;
}

export const USAGE_LAYOUT: RegisterLayout<UsageRole> = {
  roles: [
    { id: 'system', label: 'System', repeats: false },
    { id: 'provider', label: 'Provider', repeats: false },
    { id: 'model', label: 'Model', repeats: false },
    { id: 'further_provider', label: 'Further provider', repeats: true },
    { id: 'further_model', label: 'Further model', repeats: true },
    { id: 'first_used', label: 'First used', repeats: false },
    { id: 'last_used', label: 'Last used', repeats: false },
    { id: 'data', label: 'Data sent', repeats: false },
  ],
  needed: ['provider', 'model'],
  fewestHeadings: 2,
  knownHeadings: new Set(Object.values(HEADINGS).flat()),
  mostRecords: Infinity,
  readsHiddenSheets: true,
  propose: proposeColumns,
};

const SPARE = 'fallback|fall back|failover|backup|secondary|ersatz|ausweich';
const FURTHER = `${SPARE}|second|other|additional|alternat(?:iv)?e|previous|former|prior|old|new|current|primary|base|underlying|foundation|embedding|upstream|hosting|inference|weitere|ai|ki|used|in use|names?|ids?|s|\\d+`;
const MODEL = 'model(?:s|le?)?|llms?';
const PROVIDER = 'providers?|vendors?|suppliers?|hosts?|sub ?processors?|anbieter';

/** What a column lists, if its heading is such as "Fallback model" or "Provider 2". "Model owner" lists neither. */
export function furtherColumn(heading: string): 'model' | 'provider' | undefined {
  const words = nameTokens(heading.replace(/[([].*/s, '').slice(0, 80)).join(' ');
  const isOnly = (wanted: string, others: string) =>
    new RegExp(wanted).test(words) && words.replace(new RegExp(`${wanted}|${others}| `, 'g'), '') === '';
  if (isOnly(PROVIDER, `${MODEL}|${FURTHER}`)) return 'provider';
  return isOnly(MODEL, FURTHER) || /^(fall ?back|failover)s?$/.test(words) ? 'model' : undefined;
}

const NONE = /^(|n a|na|none|no|nil|not applicable|no fallback|keine?s?|nein|false)$/;

/** Whether a cell in a column of fallbacks says that there is none. A ditto mark or an error does not. */
export const saysNone = ({ kind, text }: Cell): boolean =>
  kind !== 'unsaved' && !/[?#"〃”„…]|''|\.\.\./.test(text) && NONE.test(nameTokens(text).join(' '));
