import type { ImportedQuestion } from './questions.js';
import { type Framework, isHecvat } from './tables/framework.js';
import { codeKey } from './tables/items.js';

/** By major version: the groups of questions that HECVAT leaves out of its total when a gate is answered No. */
const HECVAT_GATES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  3: {
    'QUAL-01': 'HIPA',
    'QUAL-02': 'THRD',
    'QUAL-03': 'BCPL',
    'QUAL-04': 'DRPL',
    'QUAL-05': 'PCID',
    'QUAL-06': 'CONS',
  },
  4: {
    'REQU-01': 'APPL AAAI DATA DCTR FIDP HFIH VULN',
    'REQU-02': 'ITAC',
    'REQU-03': 'CONS',
    'REQU-04': 'AIQU AIGN AIPL AISC AIML AILM',
    'REQU-05': 'HIPA',
    'REQU-06': 'PCID',
    'REQU-07': 'OPEM',
    'REQU-08': 'PRGN PCOM PDOC PTHP PCHG PDAT PRPO INTL DRPV DPAI',
    'AIQU-01': 'AIML',
    'AIQU-02': 'AILM',
  },
};

/** A context fact that keeps some questions in scope while it is yes. */
export interface Gate {
  readonly id: string;
  readonly topic: string;
  readonly text: string;
  readonly isOpen: boolean;
  readonly questions: readonly ImportedQuestion[];
}

export interface Exclusions {
  readonly gates: readonly Gate[];
  /** Whether "not applicable" takes a question out of the workbook's maximum. */
  readonly excusesNotApplicable: boolean;
}

const groupOf = ({ code }: ImportedQuestion): string => codeKey(code).replace(/-.*/, '');

/** One gate for each qualifying question that puts whole groups in or out of scope. */
function groupGates(major: string, questions: readonly ImportedQuestion[]): Gate[] {
  const byCode = new Map(questions.map((question) => [codeKey(question.code), question]));
  return Object.entries(HECVAT_GATES[major] ?? {}).flatMap(([code, list]) => {
    const qualifier = byCode.get(code);
    const groups = list.split(' ');
    const gated = questions.filter((question) => groups.includes(groupOf(question)));
    if (!qualifier || gated.length === 0) return [];
    return {
      id: `${qualifier.id}_holds`,
      topic: `${groups.join(', ')} in scope`,
      text: `Is Yes the true answer to ${qualifier.code}? “${qualifier.text}”`,
      isOpen: qualifier.chosen !== 'no',
      questions: gated,
    };
  });
}

/** One closed gate for each single question that the workbook left out of its total. */
function droppedQuestionGates(major: string, questions: readonly ImportedQuestion[]): Gate[] {
  // A blank template has excluded nothing yet.
  if (!questions.some(({ chosen }) => chosen)) return [];
  const isBlank = ({ answer }: ImportedQuestion) => answer.value === undefined && answer.status === undefined;
  const isDropped = (question: ImportedQuestion) =>
    question.own.isDropped || (major === '4' && groupOf(question) === 'DCTR' && isBlank(question));
  return questions
    .filter((question) => question.own.weight && isDropped(question))
    .map((question) => ({
      id: `${question.id}_applies`,
      topic: `${question.code} in scope`,
      text: `Does ${question.code} apply to this service? “${question.text}”`,
      isOpen: false,
      questions: [question],
    }));
}

/**
 * In HECVAT the vendor's answers shrink the maximum, which our scoring never allows. So each such exclusion becomes a
 * fact of the buyer's, for a person to confirm.
 */
export function exclusionsOf(framework: Framework | undefined, questions: readonly ImportedQuestion[]): Exclusions {
  if (!isHecvat(framework)) return { gates: [], excusesNotApplicable: false };
  const hasVersion4Codes = questions.some(({ code }) => codeKey(code) === 'REQU-01');
  const major = framework?.version?.split('.')[0] ?? (hasVersion4Codes ? '4' : '');
  const gates = [...groupGates(major, questions), ...droppedQuestionGates(major, questions)];
  return { gates, excusesNotApplicable: major === '4' };
}

/** Our score counts every section. A person must see that the workbook's analyst meant it otherwise. */
export function untickedSectionGates(sections: readonly string[]): Gate[] {
  if (sections.length === 0) return [];
  const names = [...new Set(sections)].join('; ');
  return [
    {
      id: 'unticked_sections_count',
      topic: `Sections that count here, though the workbook leaves them out: ${names}`,
      text: `The workbook leaves these out of its score, and this result counts them. Is that understood? ${names}`,
      isOpen: true,
      questions: [],
    },
  ];
}
