import { fold } from '../base/spellings.js';
import type { Status } from '../scoring/answer.js';

export type Meaning = 'yes' | 'no' | Status;

export type Words = Partial<Record<Meaning, readonly string[]>>;

const WORDS: Readonly<Record<Meaning, string>> = {
  yes: 'yes,y,true,✓,✔,ja,oui,sí,si,sì,sim,da,tak,ano,áno,igen,kyllä,jah,jā,taip,evet,ya,có,да,так,ναι,はい,是,예,네,نعم,כן,हाँ,ใช่,wahr,vrai,verdadero',
  no: 'no,n,false,✗,✘,nein,non,não,nao,nee,nej,nei,nie,ne,nē,nem,ei,nu,hayır,tidak,không,нет,ні,не,όχι,いいえ,否,아니요,아니오,لا,לא,नहीं,ไม่ใช่,falsch,faux,falso',
  not_applicable:
    'n/a,n / a,n.a,na,n a,not applicable,does not apply,nicht zutreffend,trifft nicht zu,nicht anwendbar,entfällt,n.z,sans objet,s.o,non applicable,no aplica,no aplicable,não se aplica,não aplicável,non applicabile,n.v.t,nvt,niet van toepassing,nie dotyczy,ej tillämpligt,не применимо,неприменимо,該当なし,対象外,非該当,不适用,해당 없음',
  dont_know: "don't know,do not know,weiß nicht,je ne sais pas,no sé",
  declined: 'declined,decline to answer',
};

/** The words that a whole answer may be. A text that holds more than such a word has no known meaning. */
export class Phrases {
  readonly #meanings = new Map<string, Meaning>();

  /** `own` adds words, or gives known ones another meaning. */
  constructor(...own: Words[]) {
    const known = Object.entries(WORDS).map(([meaning, words]) => [meaning, words.split(',')] as const);
    for (const [meaning, words = []] of [...known, ...own.flatMap((each) => Object.entries(each))]) {
      for (const word of words) this.#meanings.set(fold(word), meaning as Meaning);
    }
  }

  meaningOf(text: string): Meaning | undefined {
    if (text.length > 60) return undefined;
    const folded = fold(text);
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

  /** Such as "Yes, but only on the enterprise plan". */
  startsWithYesOrNo(text: string): boolean {
    return this.isYesOrNo(/^[\p{L}\p{M}]+(?= ?[,.;:(–—、，-])/u.exec(text.slice(0, 30))?.[0] ?? '');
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

const OPEN_WORDS = [
  'describe|explain|list|provide|name|state|specify|summari[sz]e|outline|detail|include|attach|use|select|share',
  'what|which|how|when|where|who|why',
  'beschreiben|erläutern|nennen|welche[mnrs]?|wie|wo|wann|wer',
  'décrivez|décrire|indiquez|précisez|quel(?:le)?s?|comment|combien|où',
  'describa|indique|explique|qué|cuál(?:es)?|cómo|dónde|cuánt[oa]s?|descreva|qual|quais|descrivere|quale|quali',
  'beschrijf|welke|hoe|waar',
].join('|');
const OPENS = new RegExp(
  `^[¿\\s]*(?:if [^,?]{1,60}, *)?(?:(?:please|briefly|bitte|veuillez) )*(?:${OPEN_WORDS})(?!\\p{L})`,
  'iu',
);
/** "When a laptop is lost, is it wiped?" only starts like an open question. */
const TURNS_CLOSED = /^(?:when|where)\b[^?]*, (?:do|does|is|are|can|will|have|has) /i;

/** Whether a question asks for words, where a yes or no would not do. */
export const isOpenQuestion = (text: string): boolean => OPENS.test(text) && !TURNS_CLOSED.test(text);

const PROMPT =
  /^[-–—<[( ]*(?:please |bitte )?(?:select|choose|enter|type|click|auswählen|wählen|sélectionner|choisir|seleccione)(?: (?:one|an?|the|your|from|or tap|to enter|here|option|item|answer|response|text|value|list|drop-?down))*[-–—>\]).…: ]*$/i;

/** What a blank template shows in an answer cell. */
export const isPlaceholder = (text: string, question: string): boolean =>
  text.length < 200 &&
  (PROMPT.test(text) || /^yes ?\/ ?no(?: ?\/ ?n\/?a)?$/i.test(text) || fold(text) === fold(question));

export const asksForVendor = (text: string): boolean =>
  /^(?:(?:vendor|company|supplier|(?:solution |service )?provider|organi[sz]ation)(?: name)?|name of (?:the )?(?:vendor|company|supplier)|firma|anbieter|lieferant|fournisseur|proveedor)[ :*]*$/i.test(
    text,
  );

export const asksForService = (text: string): boolean => /^(?:product|service|solution)(?: name)?[ :*]*$/i.test(text);
