import { type Diagnostic, inReadingOrder, isError, type Place } from '../base/diagnostic.js';
import type { Source } from '../base/source.js';
import type { Roles as WrittenRoles } from '../generated/bank.js';
import { digestOf } from '../input/digest.js';
import { ConditionChecker } from '../language/check-condition.js';
import { checkRules } from '../language/check-rules.js';
import type { Names } from '../language/names.js';
import { parseConditionText } from '../language/parse-condition.js';
import { parseRules } from '../language/parse-rules.js';
import type { RuleSet } from '../language/rules.js';
import type { Bank, Clause } from './bank.js';
import { BankFiles } from './bank-files.js';
import { buildSection, type CheckConditionAt } from './build-section.js';
import { checkPurpose, checkRoles } from './check-roles.js';
import { checkTemplate, readClauses } from './clauses.js';
import { Declarations } from './declarations.js';
import { deepFreeze } from './deep-freeze.js';
import { defaultProtection, defaultPurpose } from './default-roles.js';
import type { BankFolder } from './folder.js';
import { checkIncludedRules, includedBank } from './includes.js';
import { type Places, placesIn } from './places.js';
import { baseWithPolicies, checkKeepsKind, mergeBase } from './policy.js';
import { resolveRoles } from './resolve-roles.js';

/** What could be read of a bank, errors or not. It serves an editor, and must never be scored. */
export type ReadableBank = RuleSet & Pick<Bank, 'sections' | 'context' | 'clauses' | 'base'>;

export interface BuiltBank {
  /** Absent when any diagnostic is an error: a rule is never skipped. */
  readonly bank?: Bank;
  readonly places?: Places;
  readonly readable: ReadableBank;
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads and checks a bank, finding every problem and not only the first. */
export function buildBank(folder: BankFolder): BuiltBank {
  const problems: Diagnostic[] = [];
  // A bank that is included twice is built, and its problems are reported, only once.
  const built = new Map<string, ReturnType<typeof buildOne>>();
  function buildIn(next: BankFolder, outer: readonly string[]): ReturnType<typeof buildOne> {
    const chain = [...outer, next.key];
    const buildIncluded = (inner: BankFolder) => inner.built ?? buildIn(inner, chain).bank;
    const one = built.get(next.key) ?? buildOne(new BankFiles(next, problems), chain, buildIncluded);
    built.set(next.key, one);
    return one;
  }
  const { readable, ...sound } = buildIn(folder, []);
  return { ...(!problems.some(isError) && sound), readable, diagnostics: inReadingOrder(problems) };
}

/** `chain` holds the keys of this bank's folder and of those that include it. */
function buildOne(files: BankFiles, chain: readonly string[], buildIncluded: (folder: BankFolder) => Bank | undefined) {
  const { problems, folder } = files;
  const firstProblem = problems.length;
  const topOf = (path: string): Place => ({ file: folder.nameOf(path), line: 1, column: 1 });

  const main = files.yaml('bank', 'bank.yaml', topOf('bank.yaml'));
  const declared = new Declarations(files);
  for (const fact of main ? files.facts(main) : []) declared.addFact(fact);
  const digests: string[] = [];
  const include = (written: Parameters<typeof includedBank>[0]) => {
    const included = includedBank(written, files, chain, buildIncluded);
    if (included) digests.push(included.digest);
    return included;
  };
  for (const section of main ? files.sections(main) : []) {
    const included = include(section);
    declared.addSection(section, included && baseWithPolicies(section, included, include, files));
  }
  const base = declared.baseSection?.included;
  const { clauses: writtenClauses, terms } = readClauses(files, main, base);
  const rulesFile = files.source('scoring.rules', topOf('scoring.rules'));

  const names: Names = {
    questions: declared.questions,
    facts: declared.facts,
    sections: declared.sectionNames,
    includedRules: declared.includedRules,
    includedSections: declared.includedSections,
    baseRatings: base?.ratings,
    clauses: new Set([...(base?.clauses ?? []), ...writtenClauses.map(({ data }) => data)].map(({ id = '' }) => id)),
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
    if (base) checkKeepsKind(main, base, files);
    else checkPurpose(main, files);
    checkRoles(main, names, [...rules.rules.map(({ id }) => id), ...names.includedRules.keys()], files);
  }

  const context = [...declared.facts.values()].filter((fact) => fact !== undefined);
  const baseSection = sections.find((_, index) => declared.sections[index] === declared.baseSection);
  const readable = {
    ...mergeBase({ ...rules, sections, clauses, terms }, baseSection),
    context,
    ...(base && { base }),
  };
  if (!main || !files.isComplete || problems.slice(firstProblem).some(isError)) return { readable };
  const {
    id = '',
    version = '',
    title = '',
    description = base?.description,
    respondent = base?.respondent ?? 'vendor',
  } = main.data;
  const texts = Object.fromEntries(files.texts);
  const digest = digestOf({ files: texts, includes: digests });
  const bank = deepFreeze<Bank>({
    id,
    version,
    replaces: main.data.replaces?.filter((each) => each !== undefined) ?? [],
    title,
    description: description?.trim(),
    respondent,
    ...((main.data.scoring_from_file ?? base?.isScoringFromFile) && { isScoringFromFile: true }),
    purpose: main.data.purpose ?? base?.purpose ?? defaultPurpose(id),
    // The cast is safe: nothing in it broke the schema, or the bank would have an error.
    roles: resolveRoles((main.data.roles ?? {}) as WrittenRoles, { sections, rules: rules.rules }),
    digest,
    files: texts,
    ...readable,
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
