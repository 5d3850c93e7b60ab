import { type Diagnostic, inReadingOrder, isError, type Place } from '../base/diagnostic.js';
import type { Source } from '../base/source.js';
import type { Omission, Reference, Roles as WrittenRoles } from '../generated/bank.js';
import { digestOf } from '../input/digest.js';
import { ConditionChecker } from '../language/check-condition.js';
import { checkRules } from '../language/check-rules.js';
import type { ConditionSite } from '../language/check-subject.js';
import type { Condition } from '../language/condition.js';
import type { Names } from '../language/names.js';
import { parseConditionText } from '../language/parse-condition.js';
import { parseRules } from '../language/parse-rules.js';
import type { RuleSet } from '../language/rules.js';
import { adaptIncluded, checkOmissions } from './adapt-included.js';
import type { Bank, Clause, Section } from './bank.js';
import { BankFiles, type Written } from './bank-files.js';
import { checkPurpose, checkRoles } from './check-roles.js';
import { checkTemplate, readClauses } from './clauses.js';
import { Declarations, type DeclaredSection } from './declarations.js';
import { deepFreeze } from './deep-freeze.js';
import { defaultProtection, defaultPurpose } from './default-roles.js';
import { equivalentsOf } from './equivalents.js';
import type { BankFolder } from './folder.js';
import { checkIncludedRules, includedBank } from './includes.js';
import { type Places, placesIn } from './places.js';
import { resolveRoles } from './resolve-roles.js';

/** What could be read of a bank, errors or not. It serves an editor, and must never be scored. */
export type ReadableBank = Pick<Bank, 'sections' | 'context' | 'rules' | 'scorings'>;

export interface BuiltBank {
  /** Absent when any diagnostic is an error: a rule is never skipped. */
  readonly bank?: Bank;
  readonly places?: Places;
  readonly readable?: ReadableBank;
  readonly diagnostics: readonly Diagnostic[];
}

/** Checks the condition that `holder` has under `key`, if it has one. */
type CheckConditionAt = <Key extends string>(
  holder: Written<Partial<Record<Key, string>>>,
  key: Key,
  site: ConditionSite,
) => Condition | undefined;

/** Reads and checks a bank, finding every problem and not only the first. */
export function buildBank(folder: BankFolder): BuiltBank {
  const problems: Diagnostic[] = [];
  // A bank that is included twice is built, and its problems are reported, only once.
  const built = new Map<string, ReturnType<typeof buildOne>>();
  const buildOnce = (next: BankFolder, outer: readonly string[]): Bank | undefined => {
    if (!built.has(next.key)) {
      const chain = [...outer, next.key];
      const buildIncluded = (inner: BankFolder) => inner.built ?? buildOnce(inner, chain);
      built.set(next.key, buildOne(new BankFiles(next, problems), chain, buildIncluded));
    }
    return built.get(next.key)?.bank;
  };
  buildOnce(folder, []);
  const own = built.get(folder.key);
  return { ...(problems.some(isError) ? { readable: own?.readable } : own), diagnostics: inReadingOrder(problems) };
}

/** `chain` holds the keys of this bank's folder and of those that include it. */
function buildOne(files: BankFiles, chain: readonly string[], buildIncluded: (folder: BankFolder) => Bank | undefined) {
  const { problems, folder } = files;
  const firstProblem = problems.length;
  const topOf = (path: string): Place => ({ file: folder.nameOf(path), line: 1, column: 1 });

  const main = files.yaml('bank', 'bank.yaml', topOf('bank.yaml'));
  const declared = new Declarations(files);
  for (const fact of main ? files.facts(main) : []) declared.addFact(fact);
  for (const section of main ? files.sections(main) : []) {
    declared.addSection(section, includedBank(section, files, chain, buildIncluded));
  }
  const { clauses: writtenClauses, terms } = readClauses(files, main);
  const rulesFile = files.source('scoring.rules', topOf('scoring.rules'));

  const names: Names = {
    questions: declared.questions,
    facts: declared.facts,
    sections: declared.sectionNames,
    includedRules: declared.includedRules,
    clauses: new Set(writtenClauses.map(({ data }) => data.id ?? '')),
    isComplete: files.isComplete,
  };
  const { statements, conditions, rules } = readRules(rulesFile, names, problems);
  if (rulesFile) checkIncludedRules(declared.sections, rules, files);

  const checkConditionAt = yamlConditionChecker(conditions, problems);
  const sections = declared.sections.map((section) => buildSection(section, rules, checkConditionAt, files));
  const clauses = writtenClauses.map((clause): Clause => {
    const {
      id = '',
      title = '',
      text = '',
      topic,
      must_have: mustHave,
      protection = defaultProtection(id),
    } = clause.data;
    checkTemplate(text, names, clause.file.reporterWithin([...clause.path, 'text'], text, problems));
    const when = checkConditionAt(clause, 'when', { in: 'rule' });
    return { id, title, text, when, topic: topic?.trim(), mustHave, protection };
  });

  if (main) {
    checkPurpose(main, files);
    checkRoles(main, names, [...rules.rules.map(({ id }) => id), ...names.includedRules.keys()], files);
  }

  const context = [...declared.facts.values()].filter((fact) => fact !== undefined);
  const readable: ReadableBank = { sections, context, rules: rules.rules, scorings: rules.scorings };
  if (!main || !files.isComplete || problems.slice(firstProblem).some(isError)) return { readable };
  const { id = '', version = '', title = '', description, respondent = 'vendor' } = main.data;
  const texts = Object.fromEntries(files.texts);
  const digest = digestOf({ files: texts, includes: sections.flatMap(({ included }) => included?.digest ?? []) });
  const bank = deepFreeze<Bank>({
    id,
    version,
    replaces: main.data.replaces?.filter((each) => each !== undefined) ?? [],
    title,
    description: description?.trim(),
    respondent,
    purpose: main.data.purpose ?? defaultPurpose(id),
    // The cast is safe: nothing in it broke the schema, or the bank would have an error.
    roles: resolveRoles((main.data.roles ?? {}) as WrittenRoles, { sections, rules: rules.rules }),
    digest,
    context,
    sections,
    clauses,
    terms,
    files: texts,
    ...rules,
  });
  return { bank, readable, places: placesIn(declared.sections, statements, rulesFile) };
}

/** Without the file there are no statements, and its absence has been reported. */
function readRules(file: Source | undefined, names: Names, problems: Diagnostic[]) {
  const report = file?.reporter(problems) ?? (() => undefined);
  const statements = file ? parseRules(file.text, report) : [];
  const conditions = new ConditionChecker(names, statements, report);
  return { statements, conditions, rules: checkRules({ statements, names, conditions, report }) };
}

/** Checks conditions that are written inside YAML, and reports their problems at the right place in that file. */
function yamlConditionChecker(conditions: ConditionChecker, problems: Diagnostic[]): CheckConditionAt {
  return ({ data, file, path }, key, site) => {
    const text = (data as Record<string, string | undefined>)[key];
    if (!text?.trim()) return undefined;
    const report = file.reporterWithin([...path, key], text, problems);
    const syntax = parseConditionText(text, report);
    return syntax && conditions.check(syntax, site, report);
  };
}

function buildSection(
  { id, written, questions, included }: DeclaredSection,
  { adjustments }: RuleSet,
  checkConditionAt: CheckConditionAt,
  files: BankFiles,
): Section {
  const checkUnless = (omission: Written<Omission>) => checkConditionAt(omission, 'unless', { in: 'ask_when' });
  return {
    id,
    title: written.data.title ?? included?.title ?? id,
    help: written.data.help?.trim(),
    askWhen: checkConditionAt(written, 'ask_when', { in: 'ask_when' }),
    included: included && adaptIncluded(included, adjustments, checkOmissions(written, included, checkUnless, files)),
    replacedVersion: included?.replaces.find((each) => each === written.data.version && each !== included.version),
    questions: questions.flatMap(({ written: question, fact, order }) => {
      const askWhen = checkConditionAt(question, 'ask_when', { in: 'ask_when' });
      const showIf = checkConditionAt(question, 'show_if', { in: 'show_if', order });
      const {
        evidence,
        historical,
        descriptive,
        always_applies: alwaysApplies,
        about = 'service',
        refs = [],
        covers = [],
      } = question.data;
      // The casts are safe: a list has gaps only where it broke the schema, and a bank with errors is never returned.
      const lists = { refs: refs as Reference[], covers: covers as string[] };
      const equivalents = fact && equivalentsOf(question, fact, files);
      return fact
        ? {
            ...fact,
            ...lists,
            equivalents,
            evidence: evidence?.trim(),
            historical,
            descriptive,
            alwaysApplies,
            about,
            askWhen,
            showIf,
          }
        : [];
    }),
  };
}
