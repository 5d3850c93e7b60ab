import { asksForService, asksForVendor, hasQuestionMark, isProse } from './phrases.js';

// What the wording of a row says of it: a question, a request for words, a requirement, or a total.

/** Such as "3.", "Q12:" or "(b)", where a row's number is in one cell with its text. */
const NUMBERING = /^[\s*•-]*(?:\(?(?:\p{L}{0,4}[ -]?\d{1,3}(?:\.\d{1,3})*[a-z]?|[a-z](?=[.)]))[.):]*\s+)?/iu;

const OPEN_WORDS = [
  'describe|explain|list|provide|name|state|specify|summari[sz]e|outline|detail|include|attach|use|select|share',
  'identify|indicate|give|tell us|enter|upload|submit|walk us|elaborate|discuss|enumerate',
  '(?:(?:in|for|to|on|at|by|with|within|under|from|after|through) )?(?:what|which|how|whom)|when|where|who|whose|why',
  'beschreiben|erläutern|nennen|geben sie|(?:(?:in|mit|auf|für) )?welche[mnrs]?|wie|wo|wann|wer|warum|was(?= (?:ist|sind|passiert|geschieht))',
  'décrivez|décrire|indiquez|précisez|expliquez|listez|fournissez|quel(?:le)?s?|comment|combien|où|quand|qui|pourquoi',
  'describa|indique|explique|enumere|detalle|proporcione|(?:(?:en|con) )?qué|cuál(?:es)?|cómo|dónde|cuándo|quién(?:es)?|cuánt[oa]s?',
  'descreva|informe|qual|quais|como|onde|quem|descriv(?:ere|i|a)|indicare|elencare|specificare|quale|quali|come|dove',
  'beschrijf|noem|welke|hoe|hoeveel|waar|wat|wanneer|beskriv|ange|vilk(?:a|en|et)|hur|hvilke[nt]?|hvordan|hvor',
  'opisz|podaj|proszę (?:opisać|podać|wskazać)|jak(?:i|ie|a)?|gdzie|kto|popište|uveďte|jak[éýá]|kuvaa|kuvaile|miten|missä|mitä',
  'опишите|укажите|перечислите|предоставьте|как(?:ой|ая|ое|ие|им|ов[аы]?)?|где|кто|когда|сколько|опишіть|вкажіть|як(?:ий|і|а)?|jelaskan|sebutkan|bagaimana',
].join('|');
const OPENS = new RegExp(
  `^[¿\\s]*(?:if [^,?]{1,60}, *)?(?:(?:please|kindly|briefly|bitte|veuillez|merci de|por favor|пожалуйста),? )*(?:${OPEN_WORDS})(?![\\p{L}-])`,
  'iu',
);
/** "When a laptop is lost, is it wiped?" only starts like an open question. */
const TURNS_CLOSED = /^(?:when|where)\b[^?]*, (?:do|does|is|are|can|will|have|has) /i;
/** Japanese, Chinese, Korean and Turkish put the request or the question word anywhere in the sentence. */
const OPEN_ANYWHERE =
  /(?:教示|教えて|記入|記載|記述|説明|提示|提出|示して|挙げて|知らせ)[^。]{0,6}(?:ください|下さい|願い|せよ)|何(?!らか|か)|どの|どこ|どれ|どんな|いつ(?!でも)|誰(?!でも)|[请請](?:简要|详细|簡要|詳細)?(?:描述|说明|說明|提供|列出|列举|简述|填写)|^(?:描述|说明|列出|简述)|什[么麼]|如何|哪|多少|多久|(?:설명|기술|기재|작성|제시)(?:해|하여|하십|하세)|무엇|어떻게|어디|açıklayın|belirtin|nelerdir|nedir/u;

const firstSentence = (text: string): string => /^[^。？?]*/.exec(text.slice(0, 500))?.[0] ?? '';

/** Whether a question asks for words, where a yes or no would not do. */
export function isOpenQuestion(text: string): boolean {
  const bare = text.slice(0, 500).replace(NUMBERING, '');
  const first = firstSentence(bare);
  return (OPENS.test(bare) && !TURNS_CLOSED.test(bare)) || (OPEN_ANYWHERE.test(first) && !first.includes('是否'));
}

/** Japanese, Chinese and Korean questions need no question mark. */
export const isWordedAsQuestion = (text: string): boolean =>
  hasQuestionMark(text) || /(?:か|吗|嗎|니까|나요)(?:[。.]|$)|是否/.test(text);

/** "Name" and "Use of AI" start like requests, and are labels. */
const isRequest = (text: string): boolean => isOpenQuestion(text) && isProse(text) && !/^\S+ (?:of|and|&) /i.test(text);

export const asksSomething = (text: string): boolean => isWordedAsQuestion(text) || isRequest(text);

export const isRequirement = (text: string): boolean =>
  /(?<!\p{L})(?:shall|must|should|is required to|muss|müssen|doit|doivent|debe(?:n|rá)?|devem?|moet(?:en)?|должн[аоы]|должен)(?!\p{L})|こと。?$|必须|应当/iu.test(
    text.slice(0, 500),
  );

/** A requirement, or another whole clause such as "Backups are encrypted", which no section has for a title. */
export const isStatement = (text: string): boolean =>
  isRequirement(text) ||
  /\w (?:is|are|has|have|will|can|does|ist|sind|wird|werden|est|sont) \w/.test(text.slice(0, 500));

/** A line of a list without the bullet or the `#` that leads it. */
export const withoutBullet = (text: string): string => text.replace(/^(?:[-*•] |#{1,6} (?!of ))/, '');

/** A title that says that it is one, by a `#`, its first word or its capitals. */
export const isMarkedAsTitle = (text: string): boolean =>
  /^#{1,6} (?!of )/.test(text) ||
  /^(?:section|part|chapter|domain|abschnitt|teil|partie|sección) (?:\d+|[A-Z]|[IVX]+)\b/i.test(text) ||
  (/\p{Lu}{7}/u.test(text) && !/[\p{Ll}\p{Lo}]/u.test(text));

const TOTAL = '(?:sub-? ?)?totals?|totale|totaal|(?:zwischen|gesamt)?summe|gesamt|sous-total|итого|всего|razem';
const SCORE = 'score|points|weight|rating|punkte|punktzahl';
const TOTAL_LABEL = new RegExp(
  `^(?:(?:grand|overall|section|weighted|final) )?(?:${TOTAL})(?: (?:weighted |possible |risk )?(?:${SCORE}))?$|^(?:overall|final|average|weighted|section|maximum) (?:\\w+ )?(?:${SCORE})$|^(?:合計|小計|総計|合计|小计|总分|합계)点?$`,
  'iu',
);
const NAMES_TOTAL = new RegExp(
  `(?:^|\\s)(?:${TOTAL})(?: (?:${SCORE}))?$|^(?:${TOTAL})(?: for |: | - )|(?:合計|小計|合计|小计)$`,
  'iu',
);

/** Whether a row's label is that of a total. "Backups total" is one only if nothing but a figure stands beside it. */
export function isTotalLabel(text: string, hasOnlyFigures: boolean): boolean {
  if (text.length > 100) return false;
  const bare = text.replace(/\s*\(.*\)|[ :*]+$|^\*+/g, '');
  return TOTAL_LABEL.test(bare) || (hasOnlyFigures && NAMES_TOTAL.test(bare));
}

/** A line that is drawn with dashes or the like, or the fence around a pasted block. */
export const isRule = (text: string): boolean =>
  /^[\s:|+]*[-–—_=*.…─━]{3,}[-–—_=*.…─━\s:|+]*$/.test(text.slice(0, 500)) || /^```\w*$/.test(text);

/** Such as "Contact name" or "Date completed", which no yes or no answers, even on a checklist. */
export const isDetailLabel = (text: string): boolean =>
  text.length < 60 &&
  (asksForVendor(text) ||
    asksForService(text) ||
    (/(?:^|\s)(?:name|address|e-?mail|(?:tele)?phone(?: number)?|website|url|date|title|contact(?: (?:person|details|information))?|signature|location|headquarters|founded)(?: ?\(.*\))?[ :*]*$|^(?:date|name|number|description|year)s? (?:of|completed|submitted)\b|^(?:completed|prepared|reviewed|signed|approved) by[ :*]*$/i.test(
      text,
    ) &&
      !isRequirement(text)));

/** Such as "Retention period?", which has a question mark and no verb. */
export const asksForFigure = (text: string): boolean =>
  /^(?!(?:is|are|do|does|did|has|have|can|could|will|would|may|was|were|any)\b)[^.?]{0,50}(?<!\w)(?:(?:period|frequency|cadence|timeline|timeframe|duration|rto|rpo)s?(?: ?\([^)]*\))?|\((?:in )?(?:minutes|hours|days|months|years|%)\)|(?:mean|average|typical|maximum) (?:\w+ )?time [^.?]{1,60})\?$/i.test(
    text,
  );

/** A code or a question that says that its row is filled in as an example. */
export const isExample = (text: string): boolean =>
  /^[([（]?(?:example|sample|ex\.?|e\.g\.?|beispiel|bsp\.?|exemple|ejemplo|(?:記入|回答)?例|示例)(?: ?\d)?(?:$| ?[:：)\]）])/i.test(
    text,
  );
