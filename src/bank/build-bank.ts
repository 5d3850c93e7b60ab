import { type Diagnostic, inReadingOrder, isError, type Place } from '../base/diagnostic.js';
import type { Reference } from '../generated/bank.js';
import { digestOf } from '../input/digest.js';
import { ConditionChecker, type Use } from '../language/check-condition.js';
import { checkRules } from '../language/check-rules.js';
import type { Condition } from '../language/condition.js';
import type { Names } from '../language/names.js';
import { parseConditionText } from '../language/parse-condition.js';
import { parseRules } from '../language/parse-rules.js';
import type { Bank, Clause, Section } from './bank.js';
import { BankFiles, type Written } from './bank-files.js';
import { checkTemplate, readClauses } from './clauses.js';
import { Declarations, type DeclaredSection } from './declarations.js';
import { deepFreeze } from './deep-freeze.js';
import { equivalentsOf } from './equivalents.js';
import type { BankFolder } from './folder.js';
import { checkIncludedRules, includedBank } from './includes.js';
import { type Places, placesIn } from './places.js';

export interface Built {
  /** Absent when any diagnostic is an error: a rule is never skipped. */
  readonly bank?: Bank;
  readonly places?: Places;
  readonly diagnostics: readonly Diagnostic[];
}

/** Checks the condition that `holder` has under `key`, if it has one. */
type ConditionAt = <Key extends string>(
  holder: Written<Partial<Record<Key, string>>>,
  key: Key,
  use: Use,
) => Condition | undefined;

/** Reads and checks a bank, finding every problem and not only the first. */
export function buildBank(folder: BankFolder): Built {
  const problems: Diagnostic[] = [];
  const built = new Map<string, ReturnType<typeof build>>();
  const once = (next: BankFolder, outer: readonly string[]): Bank | undefined => {
    const chain = [...outer, next.key];
    if (!built.has(next.key))
      built.set(
        next.key,
        build(new BankFiles(next, problems), chain, (inner) => once(inner, chain)),
      );
    return built.get(next.key)?.bank;
  };
  once(folder, []);
  return { ...(!problems.some(isError) && built.get(folder.key)), diagnostics: inReadingOrder(problems) };
}

function build(files: BankFiles, chain: readonly string[], include: (folder: BankFolder) => Bank | undefined) {
  const { problems, folder } = files;
  const firstProblem = problems.length;
  const topOf = (path: string): Place => ({ file: folder.nameOf(path), line: 1, column: 1 });

  const main = files.yaml('bank', 'bank.yaml', topOf('bank.yaml'));
  const declared = new Declarations(files);
  for (const fact of main ? files.facts(main) : []) declared.addFact(fact);
  for (const section of main ? files.sections(main) : []) {
    declared.addSection(section, includedBank(section, files, chain, include));
  }
  const writtenClauses = readClauses(files);
  const rulesFile = files.source('scoring.rules', topOf('scoring.rules'));

  const names: Names = {
    questions: declared.questions,
    facts: declared.facts,
    sections: declared.sectionNames,
    clauses: new Set(writtenClauses.map(({ data }) => data.id ?? '')),
    isComplete: files.isComplete,
  };
  const report = rulesFile?.reporter(problems) ?? (() => undefined);
  const statements = rulesFile ? parseRules(rulesFile.text, report) : [];
  const conditions = new ConditionChecker(names, statements, report);
  const rules = checkRules({ statements, names, conditions, report });
  if (rulesFile) checkIncludedRules(declared.sections, rules, files);

  const conditionAt: ConditionAt = ({ data, file, path }, key, use) => {
    const text = (data as Record<string, string | undefined>)[key];
    if (!text?.trim()) return undefined;
    const reportWithin = file.reporterWithin([...path, key], text, problems);
    const syntax = parseConditionText(text, reportWithin);
    return syntax && conditions.check(syntax, use, reportWithin);
  };
  const sections = declared.sections.map((section) => sectionOf(section, conditionAt, files));
  const clauses = writtenClauses.map((clause): Clause => {
    const { id = '', title = '', text = '' } = clause.data;
    checkTemplate(text, names, clause.file.reporterWithin([...clause.path, 'text'], text, problems));
    return { id, title, text, when: conditionAt(clause, 'when', { in: 'rule' }) };
  });

  if (!main || !files.isComplete || problems.slice(firstProblem).some(isError)) return undefined;
  const { id = '', version = '', title = '', description, respondent = 'vendor' } = main.data;
  const texts = Object.fromEntries(files.texts);
  const digest = digestOf({ files: texts, includes: sections.flatMap(({ included }) => included?.digest ?? []) });
  const context = [...declared.facts.values()].filter((fact) => fact !== undefined);
  const bank = deepFreeze<Bank>({
    id,
    version,
    title,
    description: description?.trim(),
    respondent,
    digest,
    context,
    sections,
    clauses,
    files: texts,
    ...rules,
  });
  return { bank, places: placesIn(declared.sections, statements, rulesFile) };
}

function sectionOf(
  { id, written, questions, included }: DeclaredSection,
  conditionAt: ConditionAt,
  files: BankFiles,
): Section {
  return {
    id,
    title: written.data.title ?? included?.title ?? id,
    help: written.data.help?.trim(),
    askWhen: conditionAt(written, 'ask_when', { in: 'ask_when' }),
    included,
    questions: questions.flatMap(({ written: question, fact, order }) => {
      const askWhen = conditionAt(question, 'ask_when', { in: 'ask_when' });
      const showIf = conditionAt(question, 'show_if', { in: 'show_if', order });
      const { evidence, historical, refs = [], covers = [] } = question.data;
      // A bank with gaps in these lists has errors, and is never handed out.
      const lists = { refs: refs as Reference[], covers: covers as string[] };
      const equivalents = fact && equivalentsOf(question, fact, files);
      return fact ? { ...fact, ...lists, equivalents, evidence: evidence?.trim(), historical, askWhen, showIf } : [];
    }),
  };
}
