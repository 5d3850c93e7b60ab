// Says which question, rule or clause a diagnostic is about, for people who never see the files.
import { questionsOf } from '../../bank/bank.js';
import type { ReadableBank } from '../../bank/build-bank.js';
import { attempt, type Diagnostic } from '../../base/diagnostic.js';
import { isRecord } from '../../base/read-value.js';
import { Source } from '../../base/source.js';
import { idInWords, shortened } from '../../base/words.js';
import type { Path } from '../../input/origin.js';
import { YamlFile } from '../../input/yaml-file.js';
import type { RuleKind } from '../../language/rules.js';
import { RULE_LABELS } from '../../scoring/wording.js';
import type { DraftFiles } from './draft.js';
import { parseOnce } from './parse-once.js';

export interface Subject {
  readonly kind: 'section' | 'question' | 'clause' | 'scoring' | RuleKind;
  readonly id: string;
  /** Such as "The question “Do you keep backups?”". */
  readonly name: string;
}

export interface PlacedDiagnostic extends Diagnostic {
  /** Absent if it is about a file as a whole, or one that cannot be read. */
  readonly about?: Subject;
}

/** What starts on a line of a file, and reaches to the next such line. */
interface Landmark {
  readonly line: number;
  readonly about?: Subject;
}

const named = (what: string, words: unknown, id: string): string =>
  `${what} “${shortened(typeof words === 'string' ? words.trim() : idInWords(id), 80)}”`;

function landmarksInYaml(source: Source): Landmark[] {
  const file = attempt([], () => new YamlFile(source, { parse: parseOnce }));
  const lineAt = (path: Path, part?: 'key') => file?.locate(path, part).line ?? 1;
  const landmarks: Landmark[] = [];
  const visit = (data: unknown, path: Path, kind?: Subject['kind']): void => {
    if (!isRecord(data)) return;
    const { id, text, title } = data;
    const about =
      kind && typeof id === 'string' ? { kind, id, name: named(`The ${kind}`, title ?? text, id) } : undefined;
    for (const [key, value] of Object.entries(data)) {
      landmarks.push({ line: lineAt([...path, key], 'key'), about });
      const inner = key === 'sections' ? 'section' : key === 'questions' ? 'question' : key === 'clauses' && 'clause';
      if (inner && Array.isArray(value))
        for (const [index, item] of value.entries()) visit(item, [...path, key, index], inner);
    }
  };
  visit(file?.data, [], source.file === 'bank.yaml' ? undefined : 'section');
  return landmarks;
}

const STATEMENT = /^(?:proposed +)?(?:adjust +)?(\w+) +([\w.]+)/;

function landmarksInRules({ text }: Source, bank?: ReadableBank): Landmark[] {
  const texts = new Map((bank ? questionsOf(bank) : []).map((question) => [question.id, question.text]));
  const subjectOf = (statement: string): Subject | undefined => {
    const [, keyword = '', id = ''] = STATEMENT.exec(statement) ?? [];
    if (/^(score|points|section|rating)$/.test(keyword))
      return { kind: 'scoring', id, name: named('The scoring of', texts.get(id), id) };
    if (!Object.hasOwn(RULE_LABELS, keyword)) return undefined;
    const kind = keyword as RuleKind;
    return { kind, id, name: named(`The ${RULE_LABELS[kind]}`, /"([^"]+)"/.exec(statement)?.[1], id) };
  };
  return text
    .split('\n')
    .flatMap((line, index) => (/^\w/.test(line) ? { line: index + 1, about: subjectOf(line) } : []));
}

export function withSubjects(
  diagnostics: readonly Diagnostic[],
  files: DraftFiles,
  bank?: ReadableBank,
): PlacedDiagnostic[] {
  const landmarks = new Map<string | undefined, Landmark[]>();
  for (const path of new Set(diagnostics.map(({ file }) => file))) {
    // What is wrong in a bank that stands beside this one has no place in the editor's forms.
    if (path === undefined || !Object.hasOwn(files, path) || /^\.\.\/[^/]+\//.test(path)) continue;
    const source = new Source(path, files[path] ?? '');
    landmarks.set(path, path.endsWith('.rules') ? landmarksInRules(source, bank) : landmarksInYaml(source));
  }
  return diagnostics.map((problem) => {
    const about = landmarks.get(problem.file)?.findLast(({ line }) => line <= (problem.line ?? 0))?.about;
    return about ? { ...problem, about } : problem;
  });
}
