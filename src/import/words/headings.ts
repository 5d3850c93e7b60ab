import { fold } from '../../base/spellings.js';

// Headings only help. A sheet in a language that is not here is read by what its columns hold.

const anyOf = (...words: string[]) => new RegExp(words.join('|').replaceAll(' ', '[ -]?'), 'u');

/** "Response required" and "Answer owner" are about the answers, and are not the answers. */
const ENGLISH_ANSWER =
  '(answer|(?<!incident\\s)response|reply)s?(?![a-z]|\\s(?!text|value|given|provided|summary|status|choice|selected|here|col|yes|y/|and|or|from|by|of|for|to|in\\b)[a-z])';
const ANSWER_WORDS = [
  'antwoo?rt|antwoord|r[ée]ponse|respuesta|r[ei]sposta|^svar|odpow|odpov|vastaus',
  'válasz|cevap|yanıt|ответ|відповід|回答|答案|答复|답변|응답|απάντηση|răspuns|jawaban|إجابة|תשובה',
];

/** What a heading says of its column. The first pattern that matches wins: "Question ID" is a code, "Answer notes" a comment. */
const ROLES = {
  override: anyOf('compliant override|override answer|answer override'),
  weightOverride: anyOf('weight override'),
  importanceOverride: anyOf('importance override'),
  importance: anyOf('^default importance$'),
  nonNegotiable: anyOf(
    '^(non negotiable|knock out|k\\.?o\\.?|deal breaker|show stopper|disqualif\\w+)( (criteri\\w+|kriterium|question|frage))?$|^ausschlusskriterium$|éliminatoire$',
  ),
  statedWeight: anyOf('^default weight$'),
  scoringGuide: anyOf('^scor(e|ing) (guide|guidance|key|criteria|rubric|logic|rules?|scale)$|^rubric$'),
  answerKind: anyOf(
    '(answer|response|question|input|field) (type|format|kind)s?$|^type of (answer|response)$|antworttyp|(tipo|type) de r(espuesta|esposta|éponse)|回答形式',
  ),
  options: anyOf(
    '(answer|response|question) (options|choices)|^(options|choices)$|^(possible|allowed) (answers|responses|values)$|選択肢|antwort(möglichkeiten|optionen)|(opciones|opções|options) de r',
    '(r[ée]ponse|respuesta|r[ei]spost[ae])s? poss?[ií]|mögliche antwort|mogelijke antwoord|варианты ответ',
  ),
  expected: anyOf(
    '^(compliant|preferred|expected|desired|correct|required|ideal|target|c) (answer|response)$',
    '(soll|erwartete) antwort|réponse attendue|res?(puesta|posta) esperada|risposta attesa|verwacht antwoord',
  ),
  points: anyOf('^(actual )?score$'),
  potential: anyOf('^potential score$'),
  required: anyOf('^required$'),
  scoredIn: anyOf('^score location$'),
  other: anyOf(
    'analyst|assessor|reviewer|auditor|internal|follow up|reason for|specification|mapping|control (title|type)',
    '(sample|example|model|good|bad|strong|weak|acceptable|suggested|recommended|default|risky?|flag|fail(ing)?|pass(ing)?|trigger) (answer|response)',
    '(previous|prior|last years?|old|requires?|needs?|has|is) (answer|response)|(answer|response) (required|needed)|mandatory|high risk|^order$|^priority$',
    'antwort (erforderlich|nötig|pflicht)|(beispiel|muster|pflicht|vorjahres)antwort|(réponse|res?puesta|r[ei]sposta) (obligat|obrigat|obbligat|requi|requer|type|modelo)',
    '(exemple|ejemplo|exemplo) de r|回答(例|必須|要否|期限|者|日)|記入例|(参考|示例)答案|(пример|образец) ответа',
    '^(pflicht(feld|frage)?|muss|obligatoire|obligatori[oa]|必須)$',
  ),
  weight: anyOf(
    '^(question |risk )?weight(ing|age)?$|^gewicht(ung)?$|^poids$|^pondération$|^peso$|^ponderación$|^weging$|^waga$',
    '^vikt$|^вес$|^重み$|^权重$|^가중치$',
  ),
  guidance: anyOf(
    'guidance|instructions|^annotation$|^help|hinweis|^aide$|^ayuda$|orienta|^guida$',
    'evidence (required|requested|expected|needed|to request|examples?)|(required|requested|expected|suggested|example)( \\w+)? evidence',
  ),
  comment: anyOf(
    'comm?ent|komm?ent|\\bnot(es?|as?)\\b|remar[kq]|additional info|explanation|details|justifica|evidence',
    'implementation desc|responsibilities|ownership|[ab][ne]merkung|erläuterung|begründung|nachweis|observa[ctç]',
    'opmerking|toelichting|uwagi|poznámk|megjegyzés|açıklama|yorum|коммент|примеч|備考|補足|コメント|补充|备注|说明|비고|σχόλι',
  ),
  answer: anyOf(
    ENGLISH_ANSWER,
    ...ANSWER_WORDS,
    '\\b(y|yes|s[ií]|ja|oui) / (no?n?|nein)\\b|^((compliance|implementation|control|vendor|supplier) )?status$',
    '^(compliant|compliance|complies|comply|implemented|in place|(requirement )?met|result|supported)$',
    '^(vendor|supplier|provider|bidder|self) (score|rating|assessment|input|claim|confirmation)$',
    'erfüllt$|^erfüllung|^是 / 否$|^conforme$|^cumple$|^(確認|チェック)?結果$|(対応|実施)(状況|有無)',
  ),
  code: anyOf(
    '\\b(id|code|ref|reference|no|nr|num|number|nummer|n[uú]m[eé]ro|c[oó]digo|lp)$|#|^n[°o](?![a-z]|\\s(?:of|or)\\b)|^ref\\b|番号|编号|序号|번호',
  ),
  section: anyOf(
    'domain|section|[ck]at[eé]gor|topic|^area$|theme|bereich|thema|abschnitt|thème|secci[oó]n|dom[ií]nio|sezione',
    'seção|раздел|分類|カテゴリ|类别|分类|분류',
  ),
  question: anyOf(
    'question(?!naire)|frage(?!bogen)|pregunta|pergunta|domanda|vraag|fråga|spør[gs]+mål|pytanie|otázka|kysymys',
    'kérdés|^soru$|вопрос|питання|質問|設問|(確認|チェック)(項目|事項|内容)|问题|問題|질문|ερώτηση|întrebare|pertanyaan|سؤال|שאלה',
    'requirement|anforderung|exigence|requisito',
  ),
} as const;

export type Role = keyof typeof ROLES;

const LONGEST_HEADING = 120;

export function roleOf(heading: string): Role | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const whole = fold(heading).replace(/[ :*?]+$/, '');
  const bare = whole.replace(/\(.*?\)/g, '').trim();
  const fitting = (text: string) => (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(text));
  return fitting(bare) ?? fitting(whole.replace(/[()]/g, ''));
}

const ANSWER = anyOf('answer|response|reply', ...ANSWER_WORDS);

/** Whether a heading speaks of the answer, whatever else it speaks of. */
export const namesAnswer = (heading: string): boolean => ANSWER.test(fold(heading));

const VERDICTS = anyOf(
  '\\b(complian(t|ce)|compl(y|ies)|conforms?|met|meets?|pass(ed)?|satisfied|conforme|cumple|atende|voldoet)\\b',
  'erfüll|konform|conformit|соответств|適合|符合',
);

/** Whether a heading asks if the vendor complies, which is not the same as asking for the answer. */
export const headsVerdicts = (heading: string): boolean => VERDICTS.test(fold(heading));

const BUYERS = anyOf(
  '\\b(levels?|tiers?|groups?|depth|tags?|types?|severity|criticality|importance|priority|scope|applicab\\w+|applies to)$',
  '\\b(frameworks?|standards?|regulations?|iso|nist|soc ?2|gdpr|hipaa|pci|cis|owasp|ai act|articles?|clauses?)\\b',
  '\\b(why|rationale|purpose|objective|intent|red flags?|green flags?|look for|good looks|examples?|hints?|tips?)\\b',
  '^(assessable|critical|risk( rating| area| if \\w+)?|owner|due( date)?|last \\w+|source|stage|phase|depends on|condition|parent|keywords?|satisfactory|acceptable|evaluation|verified)$',
  'weight(ing)?$|^max(imum|\\.)? (score|points)$|^(points|score) (possible|available)$',
  '^(your|our|buyer|customer) assessment$|required$|重要[性度]|優先度|レベル|stufe|niveau|nivel|priorit',
);

/** Whether a heading that has no role is one of those under which a buyer sorts or explains the questions. */
export const isBuyersHeading = (heading: string): boolean =>
  BUYERS.test(fold(heading).replace(/ ?\(.*\)|[ :*?]+$/g, ''));

const COMMON_WORDS = [
  'field|value|name|title|date|signature|role|description|item|control|check|criteri(?:a|on)|rating|range|meaning|definition|action|finding|decision|version|author|metric|document|certification|factor|term',
  'feld|wert|datum|unterschrift|rolle|beschreibung|bedeutung|maßnahme|entscheidung|punkte|bewertung',
  'nom|valeur|rôle|décision|signification|nombre|fecha|firma|descripción|acción|decisión|puntaje|puntuación',
  'nome|valor|assinatura|descrição|ação|decisão|pontuação|azione|decisione|punteggio|naam|handtekening',
];
const COMMON = new RegExp(`^(?:${COMMON_WORDS.join('|')})s?$`);

/** Whether a text is one that tables of any kind have as a heading. */
export const isCommonHeading = (text: string): boolean =>
  roleOf(text) !== undefined ||
  isBuyersHeading(text) ||
  fold(text)
    .split(' ')
    .some((word) => COMMON.test(word));

/** Whether a heading is one under which a checklist has its items. */
export const isItemHeading = (heading: string): boolean =>
  /\b(?:control|check|criteri(?:a|on)|statement|safeguard|practice)s?\b|verifica|vérifica|prüfpunkt|kriteri|critère|critério|contrôle|項目|内容/.test(
    fold(heading),
  );

/** Whether a heading is one under which a form has the labels of details, such as the vendor's name. */
export const isFieldHeading = (heading: string): boolean =>
  /^(?:fields?|details?|information|attribute|feld|angabe|champ|rubrique|campo|veld)$/.test(fold(heading));
