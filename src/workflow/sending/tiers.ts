import type { Bank, Fact } from '../../bank/bank.js';
import { sourcesIn } from '../../bank/bank.js';
import type { Day } from '../../base/dates.js';
import type { Diagnostic } from '../../base/diagnostic.js';
import { Source } from '../../base/source.js';
import type { ContextFile } from '../../generated/context.js';
import { ConditionChecker } from '../../language/check-condition.js';
import { type Condition, idsRead, nodesIn, subjectsOf } from '../../language/condition.js';
import { conditionCompiler, FALSE, OPEN, TRUE, UNKNOWN } from '../../language/evaluate.js';
import { parseConditionText } from '../../language/parse-condition.js';
import { parseRules } from '../../language/parse-rules.js';
import type { Statement } from '../../language/syntax.js';
import { statementsOf } from '../../language/syntax.js';
import { readAnswer } from '../../scoring/answer.js';
import { entryIn } from '../../scoring/entries.js';
import type { Db } from '../../store/store.js';
import { offeredBanks, type Tier, tierSettings } from '../banks/offered.js';
import { distinctFacts } from './context.js';

/** The facts that a tier's condition may read. Where banks word a fact differently, the tiers' own banks win. */
export function knownFacts(banks: readonly Bank[], tiers: readonly Tier[]): Fact[] {
  const named = banks.filter(({ id }) => tiers.some(({ bank }) => bank === id));
  return distinctFacts([...named, ...banks].flatMap(({ context }) => context));
}

const listsByBank = new WeakMap<Bank, readonly (Statement & { kind: 'list' })[]>();

function listsOf(bank: Bank) {
  const known = listsByBank.get(bank);
  if (known) return known;
  const { text } = new Source('', bank.files['scoring.rules'] ?? '');
  // Most banks have no list, and a large one is slow to parse. A published bank has nothing to report.
  const statements = /^list\b/m.test(text) ? parseRules(text, () => undefined) : [];
  const lists = statementsOf(statements, 'list');
  listsByBank.set(bank, lists);
  return lists;
}

/** The lists of these banks, without any whose name means different things in two of them. */
function unambiguousLists(banks: readonly Bank[]): Statement[] {
  const all = banks.flatMap(sourcesIn).flatMap(listsOf);
  const itemsOf = ({ items }: (typeof all)[number]) =>
    items
      .map(({ text }) => text)
      .sort()
      .join();
  const distinct = [...new Map(all.map((list) => [list.name.text, list])).values()];
  return distinct.filter((list) =>
    all.every((other) => other.name.text !== list.name.text || itemsOf(other) === itemsOf(list)),
  );
}

const NO_SUCH_LIST = 'A tier can use a list that a bank has, unless two banks give that name to different lists.';

export function checkCondition(text: string, facts: readonly Fact[], banks: readonly Bank[]) {
  const problems: Diagnostic[] = [];
  const source = new Source('condition', text);
  const reportProblem = source.reporter(problems);
  const report: typeof reportProblem = (code, span, message) =>
    reportProblem(
      code,
      span,
      code === 'unknown-list'
        ? message.replace(/Add a `list`.*|$/, (advice) => (advice ? '' : ' ') + NO_SUCH_LIST)
        : message,
    );
  const names = {
    questions: new Map(),
    sections: new Map(),
    includedRules: new Map(),
    clauses: new Set<string>(),
    isComplete: true,
    facts: new Map(facts.map((fact) => [fact.id, fact])),
  };
  const syntax = parseConditionText(source.text, report);
  const condition =
    syntax && new ConditionChecker(names, unambiguousLists(banks), report).check(syntax, { in: 'ask_when' }, report);
  return { condition: problems.length === 0 ? condition : undefined, problems };
}

export interface Tiering {
  readonly banks: readonly Bank[];
  /** What is asked before a tier is proposed: the facts that conditions read, and those of the tiers' banks. */
  readonly facts: readonly Fact[];
  /** A condition is absent if a later version of a bank has taken away something that it reads. */
  readonly tiers: readonly (Tier & { readonly condition?: Condition })[];
}

export async function loadTiering(db: Db): Promise<Tiering> {
  const banks = await offeredBanks(db);
  const saved = (await tierSettings.read(db)).tiers;
  const known = knownFacts(banks, saved);
  const tiers = saved.map((tier) => ({
    ...tier,
    condition: tier.when === null ? undefined : checkCondition(tier.when, known, banks).condition,
  }));
  const asked = new Set(
    tiers.flatMap(({ condition, bank }) => [
      ...(condition ? idsRead(condition, 'fact') : []),
      ...(banks.find(({ id }) => id === bank)?.context.map(({ id }) => id) ?? []),
    ]),
  );
  return { banks, tiers, facts: known.filter(({ id }) => asked.has(id)) };
}

/** The first tier that is not ruled out, so that an unknown fact never lowers it; and the facts that lead there. */
export function tierFor({ tiers, facts }: Omit<Tiering, 'banks'>, context: ContextFile, asOf: Day) {
  const values = facts.map((fact) => {
    const answer = readAnswer(entryIn(context, fact.id), fact, asOf);
    return answer.state === 'answered' ? answer.value : OPEN;
  });
  const compile = conditionCompiler((subject) => facts.findIndex(({ id }) => id === subject.id));
  const truthOf = (condition: Condition) => compile(condition)({ asOf, values, definitions: [], findings: [] });
  for (const { condition, ...tier } of tiers) {
    const otherwise = tier.when === null ? TRUE : UNKNOWN;
    const truth = condition ? truthOf(condition) : otherwise;
    if (truth === FALSE) continue;
    const read = (condition ? nodesIn(condition) : []).flatMap((node) => {
      const subjects = subjectsOf(node).filter(({ of }) => of === 'fact');
      return subjects.length > 0 && truthOf(node) >= truth ? subjects : [];
    });
    const because = facts.filter(({ id }) => read.some((subject) => subject.id === id));
    return { tier, isCertain: truth === TRUE, because };
  }
  throw new Error('The last tier has a condition');
}
