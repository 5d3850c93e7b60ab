// What the words of a question suggest about its good answer. The patterns read text that `fold` has been applied to,
// which is in lower case and has no hyphens or apostrophes. They only ever lead to a proposal.

/** Matches any of the patterns at the start of a word. `…` stands for a few words in the same sentence. */
const anyOf = (...patterns: string[]): RegExp =>
  new RegExp(`(?<!\\p{L})(?:${patterns.join('|').replaceAll(' … ', '[^.?;]{0,70}(?<!\\p{L})')})`, 'u');

const DATA =
  '(?:data|content|information|prompts?|inputs?|outputs?|records|files|documents|conversations|queries|uploads|daten|données|datos|dados)';
const OURS = '(?:our|my|customers?|clients?|users?|tenants?|personal|institution\\w*|kunden\\w*|unsere\\w*)';
const OTHERS =
  '(?:third part|3rd part|outside|external|other (?:compan|organi|customers|clients|tenants|parties)|partners|advertis|affiliates|brokers|anyone else)';
const HAPPENED =
  '(?:suffered|experienced|had|been|ever|occurred|were there|was there|are there any|is there any|any known|aware of|faced|facing|received|involved in|party to|subject (?:of|to))';

/** Things that a buyer does not want, each with the words that complete "It asks about …". */
export const RISKS: readonly (readonly [topic: string, pattern: RegExp])[] = [
  [
    'training on your data',
    anyOf(
      `(?:re)?(?:train|fine ?tun)\\w* … (?:models?|ai\\b|algorithms?|llms?) … (?:on|with|using|from) `,
      `(?:re)?(?:train(?:s|ed)?|fine ?tun\\w+) (?:on|with|using) … (?:${OURS}|${DATA})`,
      `${DATA} … (?:to|for|in) (?:model |ai |ml |ai ?/ ?ml |the )?(?:(?:re)?train|fine ?tun)`,
      `${DATA} … to (?:improve|develop|build|influence) … (?:models?|products?|services?|ai\\b)`,
      `models? (?:built|trained|derived|made) (?:from|on|with) ${OURS}`,
      '\\w*daten … (?:zum|für das) train',
      'trainieren sie … (?:modell|ki\\b)',
      '(?:données|datos|dados) … (?:entraîn|entren|trein)',
      '(?:entraîn|entren)\\S* … (?:modèles|modelos)',
      '.?学習に(?:利用|使用)',
    ),
  ],
  [
    'a breach or an incident that has happened',
    anyOf(
      `${HAPPENED} … (?:breach|security incident|privacy incident|cyber ?(?:attack|incident)|ransomware|hacked|compromised?\\b|data (?:loss|leak)|outage|disruption|unauthori[sz]ed (?:access|disclosure))`,
      'any (?:history|record) of … (?:breach|incident|outage|failure|fraud)',
      '(?:breach|incident|outage|disruption)\\w* … (?:occurred|happened|(?:in|within|during|over) the (?:past|last|previous))',
      '(?:gab es|hatten sie|kam es) … \\w*(?:vorf[aä]ll|datenpanne|datenleck|verletzung|angriff)',
      '(?:subi|sufrido|sofreu|subito) … (?:violation|fuite|incident|brecha|violaci|viola[çz]|ataque|attaque)',
    ),
  ],
  [
    'selling or sharing data',
    anyOf(
      `(?:sell|resell|rent|moneti[sz]e|trade)s?\\b … ${DATA}`,
      `${DATA} … (?:sold|resold|rented|moneti[sz]ed|traded)`,
      `(?:share|disclose|pass|give|provide|send|transfer)s?\\b … ${DATA} … (?:with|to) … ${OTHERS}`,
      `${DATA} … (?:shared|disclosed|passed|given|sent|transferred|made available|accessible|visible) … ${OTHERS}`,
      `(?:third part\\w+|other (?:customers|clients|tenants)) … (?:have access to|access|see|read) … ${DATA}`,
      `${DATA} … for (?:\\w+ ){0,2}(?:marketing|advertising|profiling|own purposes|analytics|benchmarking|research|product (?:development|improvement))`,
      `${DATA} … for (?:any )?(?:(?:other|secondary|additional|unrelated) purposes?|purposes? (?:other than|beyond))`,
      `(?:combine|enrich|merge|pool)s?\\b … ${DATA} … with … (?:other|third part|external)`,
      '\\w*daten … (?:verkauft|an dritte)',
      'verkaufen sie … \\w*daten',
      '(?:vend|partag|compart)\\S* … (?:données|datos|dados)',
    ),
  ],
  [
    'lawsuits, penalties or insolvency',
    anyOf(
      `(?:${HAPPENED}|pending|ongoing|current|outstanding|filed) … (?:lawsuit|litigation|legal (?:action|proceeding|claim|dispute)|sued|fined|fines|penalt|sanction|enforcement action|regulatory (?:action|investigation)|under investigation|convict|bankrupt|insolven|debarred|violations?\\b)`,
      '(?:lawsuit|litigation|proceeding)\\w* … (?:pending|against|ongoing)',
      'rechtsstreit|bußgeld|insolvenz|litiges? en cours|litigios? pendiente',
    ),
  ],
  [
    'a way in which your data is exposed',
    anyOf(
      '(?:have|has|need|needs|require|requires) (?:\\w+ ){0,2}access to … (?:our|customers?|clients?|institution|encryption keys|location)',
      `can (?:your|any|other) (?:\\w+ )?(?:staff|employees|personnel|engineers|contractors) (?:access|read|see|view) … ${OURS}`,
      `${DATA} … (?:ever leave|(?:stored|transferred|processed|sent|hosted) (?:\\w+ ){0,2}(?:outside|abroad|overseas|offshore))`,
      `${DATA} … (?:commingled|reviewed by humans?)`,
      `(?:transfer|store|process|host|send|move)s?\\b … ${DATA} (?:\\w+ ){0,2}(?:outside|abroad|overseas|offshore|internationally|across borders|out of)`,
      `${DATA} … (?:leav(?:e|es|ing)|go(?:es|ing)? out of) (?:the|our|your) `,
      `^(?:can|may|do|does|will) (?:\\w+ ){0,3}(?:staff|personnel|employees|vendor|supplier|sub ?(?:contractors?|processors?)) (?:[\\w/]+ ){0,3}access … (?:${OURS}|production)`,
      '(?:collect|capture|track|record)s?\\b … (?:biometric|genetic|demographic|behavio|(?:precise|geo) ?location|device (?:information|identifiers|ids))',
      '(?:use|involve|include|embed|set)s?\\b … (?:tracking (?:pixels?|cookies|technolog|components?|scripts?)|(?:web|app|ad|advertising|cross site) track|trackers)',
      '^(?:do|does|will|would) … (?:require|need)s? (?:an? |any )?(?:remote (?:access|management|control)|(?:admin\\w*|root|privileged|domain|vpn) (?:access|rights|privileges|accounts?)|accounts? (?:in|on|within) )',
      `${DATA} … (?:retained|kept|stored|logged|processed|used) (?:by|in|through|with) … (?:ai|llms?|language models?|model providers?)\\b`,
      '(?:production|live|real) (?:\\w+ )?data … (?:in|for) (?:\\w+ )?(?:non ?production|test|development|staging)',
      '(?:offshore|outsource)s? (?:any|some|part)',
      '(?:daten|données|datos|dados) … (?:außerhalb|in drittl|hors (?:de|ue)|en dehors|fuera de|fora d[aeo])',
    ),
  ],
  [
    'a weakness',
    anyOf(
      '(?:stor(?:e|ed|ing)|visible|sent|sends?|transmit\\w*|kept|keeps?|logg?\\w*) … (?:unencrypted|(?:plain|clear) ?text|in the clear)',
      'hard ?cod|back ?doors?\\b|(?:shared|generic|default) (?:admin\\w* |user )?(?:accounts?|passwords?|credentials|logins?)',
      '(?:any|use|run|running|rely on) (?:\\w+ ){0,3}(?:unsupported|end of life|unpatched|unresolved|unremediated|overdue)',
      'any (?:known|open|outstanding) (?:\\w+ ){0,2}(?:vulnerabilit|findings|weakness|exceptions|deficienc)',
      'without (?:\\w+ ){0,3}(?:consent|permission|approval|authori[sz]ation|authentication|encryption|notice|knowledge|mfa|warrant|review|oversight|human)',
      '(?:fully|completely|solely|entirely) automated decision|decision … (?:fully|completely|solely|entirely) automated',
      '(?:were|are|was|is) there any (?:\\w+ ){0,2}(?:exceptions|findings|qualifications|deficienc|gaps|limitations|restrictions on your)',
      '(?:stored|kept|hosted) … (?:publicly (?:routable|accessible|reachable)|personal (?:devices|laptops)|removable media)',
      'sin parche|sem patch|non corrigé|ungepatcht|non chiffré|sin cifrar',
      `(?:retain|keep|kept|store)\\w* … (?:indefinitely|forever)`,
      'any (?:\\w+ ){0,2}conflicts? of interest|lack\\b|failed (?:an?|any) |unverschlüsselt|im klartext',
    ),
  ],
];

/** The question is about guarding against a risk, or about dealing with it, and not about the risk itself. */
export const SAFEGUARD = anyOf(
  'polic(?:y|ies)\\b|procedur|process(?:es)? (?:for|to|in place|that|defined)|a (?:\\w+ )?process\\b|plans?\\b|controls?\\b|measures|mechanisms?',
  'notif|inform (?:us|customers)|tell us|alert|detect|monitor|protect|insur|opt out|opt in|scan|review|tested|exercis|recover',
  'only (?:with|after|if|when|for)|contractual|agreements?\\b|assess|restrict|limited to|need to know|(?:obtain|get|ask for|require|seek)s? (?:\\w+ ){0,3}(?:consent|permission|approval)',
  'only (?:currently )?supported|obtained|separated|changed|removed|saniti[sz]|vetted|validat|anonymi[sz]|richtlinie|verfahren|prozess|melde',
);

/** The question asks for an assurance that something is not so. */
export const DENIAL = anyOf(
  'not\\b|never\\b|no (?!later|more|less)\\w|neither|cannot|(?:do|does|is|are|wo|ca|has|have)nt\\b|free (?:of|from)|(?:operated|run|gone|been) without',
  'refrain|avoid|prohibit|prevent|forbid|disallow|disabl|block|exclud|barred',
  'nicht\\b|kein|niemals|ausgeschlossen|jamais|aucun|nunca|ningun',
);

/** The question ends by ruling out what it has named, as in "Are shared accounts forbidden?". */
export const RULED_OUT = anyOf(
  '(?:prohibited|forbidden|banned|prevented|disabled|blocked|excluded|disallowed|avoided|verboten|untersagt|interdit|prohibid|proibid)',
);

/** A plain negation, which turns a question about a good practice into one about its absence. */
export const NEGATION = anyOf(
  '(?<!or |but |if )not\\b(?! (?:limited|only|applicable|less|more|later))|never\\b|cannot|unable|fail(?:s|ed)? to',
  '(?:do|does|is|are|wo|ca|has|have)nt\\b|nicht\\b|kein',
);

/** With one of these, what is negated is the thing to be avoided. */
export const ASSURANCE = anyOf(
  'ensur|confirm|guarantee|certify|attest|warrant|commit|agree|make sure|so that|verif|shall\\b|must\\b|sicher',
);

/** The question asks what the company or the service is. */
export const FACT = anyOf(
  '(?:are you|is (?:your|the) (?:company|organi[sz]ation|business|firm)) (?:an? )?(?:publicly|privately|public|private|listed|subsidiary|part of|owned|non ?profit|start ?up|reseller|small|based|located|headquartered|incorporated)',
  '(?:do you|does (?:your|the) \\w+) have (?:an? |any )?(?:parent|subsidiar|offices?\\b|mobile app|more than \\d+ (?:employees|staff))',
  '^(?:do|does|will) (?:you|(?:your|the|this) \\w+) (?:use|offer|include|rely on|have) (?:an? |any )?(?:ai|artificial intelligence|machine learning|generative ai|llms?|large language models?|sub ?contractors|sub ?processors|cloud \\w+|open source \\w+|cookies|free trial)(?: features?| components?)?\\??$',
  '^(?:do|does|will) (?:you|(?:your|the|this) \\w+) (?:process|store|collect|handle)(?:,? (?:or )?(?:process|store|transmit))* (?:any )?(?:personal|health|payment|card\\w*|pii|phi)(?: card)?(?: data| information)?\\??$',
  '^is (?:your|the|this) (?:\\w+ )?(?:is )?(?:an? )?(?:saas|cloud based|hosted (?:on|in|by) (?:aws|azure|google|gcp|the cloud|a public cloud)|on premises?)',
  '^are (?:any )?sub ?(?:contractors|processors) (?:used|involved|engaged)\\?',
  '^is this (?:a|an|your) (?:new|renewal|first)|would you like|may we contact',
);

/** Words of a practice that buyers ask for. */
export const PRACTICE = anyOf(
  'encrypt|back(?:ed)? ?up|restor|polic(?:y|ies)|procedur|process(?:es)? (?:for|to|in place)|a (?:\\w+ )?process\\b|processes,|audit|certif|complian|test|patch|scan|monitor|logs?\\b|logg',
  'review|train|screen|background check|second factor|(?:multi|two) ?factor|mfa|2fa|sso|single sign|firewall|document|plan',
  'approv|authenticat|authori[sz]|delet|notif|segregat|separat|restrict|protect|secur|assess|inventor|least privilege|rotat',
  'implement|establish|maintain|enforc|insur|iso ?27|soc ?2|verschlüssel|sicherung|geprüft|geschult|chiffr|sauvegard|cifr',
);
