import { LIMITS } from '../../../base/limits.js';
import { furtherColumn } from '../../../incident-files/usage-columns.js';
import { type Candidates, columnsOf, type RegisterLayout } from '../../../spreadsheet/register.js';
import {
  cellsHeaded,
  cellsWithSurestHeading,
  headingKey,
  headingKeys,
  headingWords,
} from '../../../spreadsheet/register-headings.js';
import { type Cell, firstRowFrom, type Row, type Sheet, textAt } from '../../../spreadsheet/sheet.js';

/** The first heading of each column is the one in our own template, and the others follow with the surest first. */
const HEADINGS = {
  vendor: 'Vendor',
  website:
    'Website, web site, vendor website, supplier website, company website, vendor url, url, homepage, web, webseite, ' +
    'site web, sitio web, sito web, сайт, ウェブサイト, 网站',
  contact_name:
    'Contact name, contact, contact person, primary contact, primary contact name, vendor contact, vendor contact name, ' +
    'supplier contact, supplier contact name, main contact, key contact, point of contact, security contact, ' +
    'ansprechpartner, ansprechperson, kontakt, kontaktperson, nom du contact, interlocuteur, contacto, ' +
    'persona de contacto, referente, contatto, contato, contactpersoon, контактное лицо, 担当者, 担当者名, 联系人',
  contact_email:
    'Contact email, contact email address, primary contact email, vendor contact email, supplier contact email, ' +
    'vendor email, supplier email, security contact email, security email, email, email address, mail, e-mail-adresse, ' +
    'kontakt-e-mail, courriel, adresse e-mail, correo, correo electrónico, e-mailadres, e-post, электронная почта, ' +
    'メール, メールアドレス, 邮箱, 电子邮件',
  job_title: 'Contact job title, job title, contact role, contact title, contact position',
  service:
    'Service, service name, product, product name, application, application name, product/service, service/product, ' +
    'product or service, products/services, service provided, services provided, services, products, system, ' +
    'system name, software, tool, tool name, contract title, contract name, title of agreement, leistung, ' +
    'dienstleistung, produkt, anwendung, dienst, prestation, produit, servicio, producto, servizio, prodotto, serviço, ' +
    'tjänst, usługa, услуга, サービス, サービス名, 製品名, 服务, 产品',
  owner_name:
    'Owner, owner name, service owner, business owner, internal owner, vendor owner, relationship owner, contract owner, ' +
    'system owner, contract manager, verantwortlich, verantwortlicher, responsable, responsabile, responsável, ' +
    'eigenaar, ответственный, 責任者, 负责人',
  owner_email:
    'Owner email, owner email address, service owner email, business owner email, internal owner email, contract owner email',
  contract_reference:
    'Contract reference, contract ref, contract number, contract no, contract id, contract reference number, contract, ' +
    'agreement number, vertragsnummer, numéro de contrat, número de contrato, numero contratto, contractnummer, ' +
    'номер договора, 契約番号, 合同编号',
  // A contract may be renewed or outlived, so its days are not taken for those of the use. They could clear a service.
  first_used:
    'First used, used from, in use since, start date, start, since, vendor since, nutzungsbeginn, im einsatz seit, ' +
    'utilisé depuis, en uso desde, in gebruik sinds, 利用開始日',
  last_used: "Last used, used until, in use until, until, nutzungsende, utilisé jusqu'au, en uso hasta, 利用終了日",
  provider: 'Provider, model provider, ai provider, llm provider, upstream provider, modellanbieter',
  model: 'Model, models, ai model, model name, modell, ki-modell, modèle, modelo, modello, モデル, 模型',
  model_first_used: 'Model first used',
  model_last_used: 'Model last used',
  // Not "Purpose", under which most lists have a sentence. This column can clear a service in an incident.
  purpose: 'Vendor used for',
};

export type ColumnName = keyof typeof HEADINGS;
export type VendorRole = ColumnName | 'further_model';
export const COLUMN_NAMES = Object.keys(HEADINGS) as ColumnName[];
export const headingOf = (name: ColumnName): string => HEADINGS[name].split(',')[0] ?? name;
const KEYS = new Map(COLUMN_NAMES.map((name) => [name, headingKeys(HEADINGS[name])]));

/** Words for someone who is bought from. */
const SELLERS = headingKeys(
  'vendor, vendors, supplier, suppliers, subprocessor, subprocessors, processor, processors, contractor, subcontractor, ' +
    'third party, third parties, service provider, service providers, third party provider, lieferant, lieferanten, ' +
    'lieferantenname, dienstleister, auftragnehmer, auftragsverarbeiter, unterauftragsverarbeiter, unterauftragnehmer, ' +
    'kreditor, fournisseur, fournisseurs, prestataire, sous-traitant, sous-traitants, titulaire, proveedor, proveedores, ' +
    'subencargado, adjudicatario, fornitore, fornitori, fornecedor, leverancier, subverwerker, leverantör, leverandør, ' +
    'toimittaja, dostawca, dodavatel, tedarikçi, поставщик, контрагент, ベンダー, ベンダー名, 取引先, 取引先名, 委託先, ' +
    '委託先名, 仕入先, 供应商, 供应商名称, 供應商, 공급업체',
);
/** Words for a company, which beside a column of sellers is more likely our own, or the maker of a model. */
const COMPANIES = headingKeys(
  'company, provider, organisation, organization, entity, business, counterparty, partner, payee, anbieter, firma, ' +
    'firmenname, unternehmen, société, entreprise, raison sociale, empresa, razón social, azienda, ragione sociale, ' +
    'bedrijf, bedrijfsnaam, företag, компания, организация, 会社名, 企業名, 公司名称',
);
/** Words that leave a heading's meaning as it is, as in "Legal name of the ICT service provider". */
const FILLERS = new Set(
  headingKeys(
    'name, names, s, of, the, or, legal, full, registered, trading, official, awarded, current, approved, ict, it, ' +
      'cloud, saas, data, des, der, nom, du, de, la, nombre, del, nome, do, naam, van, наименование',
  ),
);
const NAMES = headingKeys('name, legal name, nom, nombre, nome, naam, namn, nazwa, название, наименование, 名称');
/** Beside one of these, a column headed only "Name" lists companies and not people. */
const ABOUT_COMPANIES = new RegExp(
  `^(website|url|purpose|processing|natureof|services?provided|dpa|risk(tier|level|rating)|zweck|finalit|${SELLERS.join('|')})`,
);

const oneOrMoreOf = (keys: readonly string[]) => new RegExp(`^(?:${keys.join('|')})+$`);
const ONLY_COMPANIES = oneOrMoreOf(COMPANIES);
const ONLY_SELLERS_OR_COMPANIES = oneOrMoreOf([...SELLERS.filter((key) => key !== 'thirdpartyprovider'), ...COMPANIES]);

/** How surely a heading is that of the vendors' names: 2 for a seller, 1 for a company, and otherwise 0. */
function vendorRank({ text }: Cell): number {
  // Such as "Vendor #" or "Third party?".
  if (/[#№?]/.test(text)) return 0;
  const words = headingWords(text).filter((word) => !FILLERS.has(word));
  const key = words.join('').replace(/name$/, '');
  if (key.length > 40 || !ONLY_SELLERS_OR_COMPANIES.test(key)) return 0;
  return ONLY_COMPANIES.test(key) ? 1 : 2;
}

/** Some systems put "Vendor" over a code, and some lists put "Subprocessor" over a yes or a no. */
function holdsNoNames({ rows }: Sheet, { row, column }: Cell): boolean {
  const start = firstRowFrom(rows, row + 1);
  const texts = rows.slice(start, start + 20).flatMap((each) => textAt(each, column) || []);
  return texts.length > 0 && texts.every((text) => /^(\p{L}{0,4}[-_]?\d{3,}|\d+|yes|no|y|n|true|false)$/iu.test(text));
}

function vendorCells(heading: Row, sheet: Sheet): Cell[] {
  const cells = [...heading.cells.values()];
  const ranked = cells.filter((cell) => vendorRank(cell) > 0);
  // Beside a company and a model, "Provider" is who serves the model.
  const hasModel = ranked.length > 1 && cellsHeaded(heading, KEYS.get('model') ?? []).length > 0;
  const providers = hasModel ? cellsHeaded(heading, KEYS.get('provider') ?? []) : [];
  const withNames = ranked.filter((cell) => !providers.includes(cell) && !holdsNoNames(sheet, cell));
  const best = Math.max(0, ...withNames.map(vendorRank));
  if (best > 0) return withNames.filter((cell) => vendorRank(cell) === best);
  const isAboutCompanies = ranked.length > 0 || cells.some(({ text }) => ABOUT_COMPANIES.test(headingKey(text)));
  return isAboutCompanies ? cellsHeaded(heading, NAMES) : [];
}

function proposeColumns(heading: Row, sheet: Sheet): Candidates<VendorRole> {
  const candidates: Candidates<VendorRole> = { vendor: columnsOf(vendorCells(heading, sheet)) };
  const isFree = ({ column }: Cell) => !Object.values(candidates).flat().includes(column);
  const free = { ...heading, cells: new Map([...heading.cells].filter(([, cell]) => isFree(cell))) };
  for (const [name, keys] of KEYS) {
    if (name === 'vendor') continue;
    const cells = cellsWithSurestHeading(free, keys);
    candidates[name] = columnsOf(name === 'model' ? cells.slice(0, 1) : cells);
  }
  // Such as "Fallback model". A service that lost these would be cleared of an incident by its first model alone.
  const models = cellsHeaded(free, KEYS.get('model') ?? []);
  candidates.further_model = columnsOf(
    [...free.cells.values()].filter(
      (cell) => isFree(cell) && (models.includes(cell) || furtherColumn(cell.text) === 'model'),
    ),
  );
  return candidates;
}

export const VENDOR_LAYOUT: RegisterLayout<VendorRole> = {
  roles: [
    ...COLUMN_NAMES.map((id) => ({ id, label: headingOf(id), repeats: false })),
    { id: 'further_model', label: 'Further model', repeats: true },
  ],
  needed: ['vendor'],
  fewestHeadings: 1,
  knownHeadings: new Set([
    ...[...KEYS.values()].flat(),
    ...[...SELLERS, ...COMPANIES].flatMap((key) => [key, `${key}name`]),
    ...headingKeys(
      'purpose, location, country, category, description, status, notes, risk, risk level, tier, criticality, metric, version, date',
    ),
    ...NAMES,
  ]),
  mostRecords: LIMITS.registerRows,
  readsHiddenSheets: false,
  namesOfLogs: /\b(?:action items|actions|findings|issues|acceptances?|exceptions|remediation|change ?log|history)\b/i,
  propose: proposeColumns,
};
