import { fold } from '../../base/spellings.js';
import type { Status } from '../../scoring/answer.js';

export type YesOrNo = 'yes' | 'no';
export type Meaning = YesOrNo | Status;

export type Words = Partial<Record<Meaning, readonly string[]>>;

const WORDS: Readonly<Record<Meaning, string>> = {
  yes: 'yes,y,true,✓,✔,ja,oui,sí,si,sì,sim,da,tak,ano,áno,igen,kyllä,jah,jā,taip,evet,ya,có,да,так,ναι,はい,是,예,네,نعم,כן,हाँ,ใช่,wahr,vrai,verdadero',
  no: 'no,n,false,✗,✘,nein,non,não,nao,nee,nej,nei,nie,ne,nē,nem,ei,nu,hayır,tidak,không,нет,ні,не,όχι,いいえ,否,아니요,아니오,لا,לא,नहीं,ไม่ใช่,falsch,faux,falso',
  not_applicable:
    'n/a,n / a,n.a,na,n a,not applicable,does not apply,nicht zutreffend,trifft nicht zu,nicht anwendbar,entfällt,n.z,sans objet,s.o,non applicable,no aplica,no aplicable,não se aplica,não aplicável,non applicabile,n.v.t,nvt,niet van toepassing,nie dotyczy,ej tillämpligt,не применимо,неприменимо,該当なし,対象外,非該当,不适用,해당 없음',
  dont_know: "don't know,do not know,weiß nicht,je ne sais pas,no sé",
  declined: 'declined,decline to answer',
};

/** These say whether a requirement is met. That is not always Yes: "Compliant" does not admit a breach. */
const VERDICTS = {
  yes: 'compliant,fully compliant,comply,complies,implemented,fully implemented,in place,met,fully met,meets,ok,pass,passed,satisfied,supported,confirmed,agree,agreed,✅,erfüllt,umgesetzt,conforme,cumple,atende,対応済,対応済み,実施済,実施済み,符合',
  no: 'non compliant,noncompliant,not compliant,does not comply,not implemented,not in place,not met,does not meet,nok,not ok,fail,failed,not satisfied,not supported,disagree,❌,nicht erfüllt,nicht umgesetzt,non conforme,no cumple,não atende,未対応,未実施,不符合',
};
const VERDICT_OF = new Map(
  Object.entries(VERDICTS).flatMap(([verdict, words]) => words.split(',').map((word) => [word, verdict as YesOrNo])),
);

/** A word without the coloured sign that some people put beside it. */
const withoutSign = (folded: string): string =>
  folded.replace(/^[✅❌✔✓✗✘☑☒🟢🔴] ?(?=\p{L})|(?<=\p{L}) ?[✅❌✔✓✗✘🟢🔴]$/u, '');
const plainForm = (text: string): string => withoutSign(fold(text.replaceAll('\uFE0F', '')));

/** The word that a longer answer starts with. In "No data is kept" and "No-one has access", No is no answer. */
const LEADING_WORD = /^(?:n\/a(?!\p{L})|yes(?= )|[\p{L}\p{M}]+(?: applicable)?(?= ?[,.;:!(–—、。]| -|- ))/u;

/** The words that a whole answer may be. A text that holds more than such a word has no known meaning. */
export class Phrases {
  readonly #meanings = new Map<string, Meaning>();
  readonly #stated: ReadonlySet<string>;

  /** Both add words, or give known ones another meaning. `stated` are the user's. */
  constructor(signs: Words = {}, stated: Words = {}) {
    const known = Object.entries(WORDS).map(([meaning, words]) => [meaning, words.split(',')] as const);
    for (const [meaning, words = []] of [...known, ...Object.entries(signs), ...Object.entries(stated)]) {
      for (const word of words) this.#meanings.set(plainForm(word), meaning as Meaning);
    }
    this.#stated = new Set(Object.values(stated).flatMap((words = []) => words.map(plainForm)));
  }

  meaningOf(text: string): Meaning | undefined {
    if (text.length > 60) return undefined;
    const folded = plainForm(text);
    const whole = this.#meanings.get(folded);
    if (whole || !folded.includes('/')) return whole;
    // A sheet in two languages says it twice: "Ja / Yes".
    const [meaning, ...others] = new Set(folded.split('/').map((part) => this.#meanings.get(part.trim())));
    return others.length === 0 ? meaning : undefined;
  }

  isYesOrNo(text: string): boolean {
    const meaning = this.meaningOf(text);
    return meaning === 'yes' || meaning === 'no';
  }

  isStated(text: string): boolean {
    return text.length <= 60 && this.#stated.has(plainForm(text));
  }

  /** Whether a word such as "Compliant" says that a requirement is met. */
  verdictOf(text: string): YesOrNo | undefined {
    return text.length > 60 ? undefined : VERDICT_OF.get(plainForm(text));
  }

  /** The meaning of the first word of an answer such as "Yes, to our log service". */
  leadingMeaningOf(text: string): Meaning | undefined {
    const [word = ''] = LEADING_WORD.exec(plainForm(text.slice(0, 40).replaceAll('\n', '. '))) ?? [];
    return word.length > 1 || /\P{ASCII}/u.test(word) ? this.meaningOf(word) : undefined;
  }

  /** Such as "Yes, but only on the enterprise plan". */
  startsWithYesOrNo(text: string): boolean {
    const meaning = this.leadingMeaningOf(text);
    return meaning === 'yes' || meaning === 'no';
  }
}

/** Such as `7`, `3.2.1`, `Q12b` or `A&A-01.1`. */
export const isCode = (text: string): boolean =>
  text.length < 30 && /^(?:[\p{L}&]{1,8}[ ._-]{0,3}){0,2}\d{1,4}(?:[._-] ?\d{1,4})*[._]?[a-z]?[.)]?$/u.test(text);

export const hasQuestionMark = (text: string): boolean => /[?？؟](?!\w)/.test(text);

/** More than a word or two, also in scripts that have no spaces. */
export const isProse = (text: string): boolean =>
  /^\s*\S+\s+\S+\s+\S/.test(text) || /[\u0E00-\u0E7F\u2E80-\uD7FF]{5}/.test(text);

export const isSentence = (text: string): boolean => /[.。]$/.test(text) && isProse(text);

const LONGEST_TITLE = 100;

export const isTitle = (text: string): boolean =>
  text.length <= LONGEST_TITLE && !/[.?？؟。]$|;/.test(text) && /\p{L}/u.test(text);

const PROMPT =
  /^[-–—<[( ]*(?:please |bitte )?(?:select|choose|enter|type|click|auswählen|wählen|sélectionner|choisir|seleccione)(?: (?:one|an?|the|your|from|or tap|to enter|here|option|item|answer|response|text|value|list|drop-?down|yes|or|no))*[-–—>\]).…: ]*$/i;

const BLANK_TO_FILL =
  /^(?:[_.…\s]{3,}|[-–—☐□]|\[ ?\]|[[<{]+[^\]>}]*\b(?:enter|insert|your|describe|fill|complete|provide|specify|response|answer|here|text|todo|placeholder)\b[^\]>}]*[\]>}]+)$/i;

const ASKS_FOR_DETAILS =
  /^[[(](?:if (?:yes|no|so|not)|(?:falls|wenn) (?:ja|nein)|si (?:oui|non|sí|no)|se (?:sim|não|sì))[ ,:][^\])]*[\])]$/i;

/** What a blank template shows in a cell for an answer or a comment. */
export const isPlaceholder = (text: string, question: string): boolean =>
  text.length < 200 &&
  ([PROMPT, BLANK_TO_FILL, ASKS_FOR_DETAILS].some((prompt) => prompt.test(text)) || fold(text) === fold(question));

export const asksForVendor = (text: string): boolean =>
  /^(?:(?:vendor|company|supplier|(?:solution |service )?provider|organi[sz]ation)(?: legal)?(?: name)?|name of (?:the )?(?:vendor|company|supplier)|firma|anbieter|lieferant|fournisseur|proveedor)[ :*]*$/i.test(
    text,
  );

export const asksForService = (text: string): boolean => /^(?:product|service|solution)(?: name)?[ :*]*$/i.test(text);
