import { type Framework, isHecvat } from './framework.js';
import { codeKey } from './items.js';
import type { ImportedQuestion } from './questions.js';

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

/**
 * In HECVAT the vendor's answers shrink the maximum, which our scoring never allows. So each such exclusion becomes a
 * fact of the buyer's, for a person to confirm.
 */
export function exclusionsOf(framework: Framework | undefined, questions: readonly ImportedQuestion[]): Exclusions {
  if (!isHecvat(framework)) return { gates: [], excusesNotApplicable: false };
  const byCode = new Map(questions.map((question) => [codeKey(question.code), question]));
  const major = framework?.version?.split('.')[0] ?? (byCode.has('REQU-01') ? '4' : '');

  const gates = Object.entries(HECVAT_GATES[major] ?? {}).flatMap(([code, list]): Gate[] => {
    const gate = byCode.get(code);
    const groups = list.split(' ');
    const closed = questions.filter((question) => groups.includes(groupOf(question)));
    if (!gate || closed.length === 0) return [];
    const topic = `${groups.join(', ')} in scope`;
    const isOpen = gate.chosen !== 'no';
    return [
      {
        id: `${gate.id}_holds`,
        topic,
        text: `Is Yes the true answer to ${gate.code}? “${gate.text}”`,
        isOpen,
        questions: closed,
      },
    ];
  });

  // A blank template has excluded nothing yet.
  const isFilled = questions.some(({ chosen }) => chosen);
  const isBlank = ({ answer }: ImportedQuestion) => answer.value === undefined && answer.status === undefined;
  const dropped = questions
    .filter((question) => isFilled && question.own.weight)
    .filter(
      (question) => question.own.isDropped || (major === '4' && groupOf(question) === 'DCTR' && isBlank(question)),
    )
    .map((question) => ({
      id: `${question.id}_applies`,
      topic: `${question.code} in scope`,
      text: `Does ${question.code} apply to this service? “${question.text}”`,
      isOpen: false,
      questions: [question],
    }));
  return { gates: [...gates, ...dropped], excusesNotApplicable: major === '4' };
}
