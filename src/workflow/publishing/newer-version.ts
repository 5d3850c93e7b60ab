import { z } from 'zod';
import type { Bank } from '../../bank/bank.js';
import { versionName, versionNamed, versionsTaken } from '../../bank/versions.js';
import { InputError } from '../../base/diagnostic.js';
import { listOf } from '../../base/words.js';
import { planOf } from '../../scoring/plan.js';
import type { Blocker, Result } from '../../scoring/result.js';
import { isHidden } from '../../scoring/states.js';
import type { Db } from '../../store/store.js';
import { type Assessment, loadAssessment } from '../assessments/assessment.js';
import { loadInputs } from '../assessments/inputs.js';
import { allowsStep, DECIDED } from '../assessments/lifecycle.js';
import { scoreInSlices } from '../assessments/score-in-slices.js';
import { loadResult } from '../assessments/stored-result.js';
import { bankOutput } from '../banks/list.js';
import { offeredBanks, policyInUse, tierSettings } from '../banks/offered.js';
import { titleForStaff } from '../banks/policies.js';
import { publishedBank } from '../banks/published.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { id } from '../kernel/fields.js';
import { loadEarlierResults, withWithdrawalBlockers } from '../results/withdrawn-answers.js';

/** The versions to which an assessment's answers were given, and whose answers `newer` does not take. */
function versionsNotTaken({ answered_version }: Assessment, own: Bank, newer: Bank): string[] {
  return [own.version, answered_version ?? []]
    .flat()
    .map((name) => versionName(newer, versionNamed(own, name)))
    .filter((name) => name === newer.version || !versionsTaken(newer).some((each) => each.name === name));
}

/** Our policy on an assessment's bank, if that takes its answers. Otherwise the newest version, unless it has that. */
export async function findNewerBank(db: Db, assessment: Assessment): Promise<{ own: Bank; newer: Bank } | undefined> {
  const { bank_id, bank_digest } = assessment;
  if (bank_id === null) return undefined;
  const offered = await offeredBanks(db);
  const policy = policyInUse(offered, (await tierSettings.read(db)).tiers, bank_id);
  const newest = offered.find(({ id, digest }) => id === bank_id && digest !== bank_digest);
  if (!policy && !newest) return undefined;
  const own = await publishedBank(db, bank_digest);
  const newer = policy && versionsNotTaken(assessment, own, policy).length === 0 ? policy : newest;
  return newer && { own, newer };
}

/** Why an assessment cannot be moved to this version, if it cannot. */
export function whyUnmovable(assessment: Assessment, own: Bank, newer: Bank): string | undefined {
  if (DECIDED.includes(assessment.status)) {
    return 'It has been decided, so it keeps its version. Reassess the service, or have compliance send it back first.';
  }
  if (!allowsStep(assessment, 'move_bank')) return 'It was cancelled, so it keeps its version.';
  const unreplaced = versionsNotTaken(assessment, own, newer);
  if (unreplaced.length === 0) return undefined;
  return `Version ${newer.version} does not say that it \`replaces\` ${listOf(unreplaced, 'and')}, so the answers may mean something else there. Start a new assessment, which proposes them for the respondent to confirm.`;
}

/** The questions that a newer version asks and the earlier one did not, and that have no answer yet. */
export function newOpenQuestions(before: Result, after: Result): string[] {
  const asked = new Set(before.questions.flatMap((question) => (isHidden(question.state) ? [] : question.id)));
  return after.questions.flatMap((question) =>
    question.state === 'unanswered' && !asked.has(question.id) ? question.id : [],
  );
}

const figuresOutput = z.object({
  headline: z.string(),
  score: z.number().nullable(),
  rating: z.string().nullable(),
  verdict: z.enum(['pass', 'fail', 'undecided']),
  blockers: z.array(z.string()),
});

const comparisonOutput = z.object({
  as_of: z.string(),
  differs: z.boolean().describe('The headline, the verdict or the blockers would be others.'),
  present: figuresOutput,
  newer: figuresOutput,
  new_blockers: z.array(z.string()).describe('Those of the newer result that the present one lacks.'),
  new_questions: z.array(z.string()).describe('They would be open.'),
  unplaced_answers: z.array(z.string()).describe('They would be kept and shown, and not scored.'),
  unfit_decisions: z.int().describe('How many of the decisions that apply now would not.'),
});

const figuresOf = (result: Result) =>
  figuresOutput.parse({ ...result, blockers: result.blockers.map(({ message }) => message) });
const keyOf = (blocker: Blocker): string => `${blocker.kind} ${blocker.id}`;
const outcomeOf = ({ headline, verdict, blockers }: Result) =>
  JSON.stringify([headline, verdict, blockers.map(keyOf).sort()]);

/** Both results are as of the stored one's day, so that no date differs. */
async function compare(db: Db, assessment: Assessment, newer: Bank): Promise<z.output<typeof comparisonOutput>> {
  const present = await loadResult(db, assessment.id, assessment.revision);
  const { response, context, review } = await loadInputs(db, assessment);
  const scored = await scoreInSlices(newer, response, { context, review, asOf: present.as_of, matchById: true });
  const result = withWithdrawalBlockers(
    scored,
    [...(await loadEarlierResults(db, assessment)), present],
    planOf(newer),
  );
  const applied = (each: Result) => each.decisions.filter(({ effect }) => effect === 'applied').length;
  return {
    as_of: present.as_of,
    differs: outcomeOf(present) !== outcomeOf(result),
    present: figuresOf(present),
    newer: figuresOf(result),
    new_blockers: result.blockers.flatMap((blocker) =>
      present.blockers.map(keyOf).includes(keyOf(blocker)) ? [] : blocker.message,
    ),
    new_questions: newOpenQuestions(present, result),
    unplaced_answers: result.unplaced_answers.map((answer) => answer.id),
    unfit_decisions: Math.max(0, applied(present) - applied(result)),
  };
}

export const getNewerVersion = query({
  name: 'assessment.newer_version',
  summary:
    "Says whether an assessment's bank has a newer version or a policy of yours, and how that would rate the same answers.",
  who: STAFF,
  input: { assessment_id: id('an assessment') },
  output: z.object({
    bank: bankOutput
      .pick({ id: true, version: true, title: true, digest: true })
      .nullable()
      .describe('Null when it has the newest. With another id, it is your policy on the bank.'),
    comparison: comparisonOutput.nullable().describe('Null before the first submission.'),
    obstacle: z.string().nullable().describe('Why it cannot be moved to that version.'),
  }),
  async run({ db }, { assessment_id }) {
    const assessment = await loadAssessment(db, assessment_id);
    const found = await findNewerBank(db, assessment);
    if (!found) return { bank: null, comparison: null, obstacle: null };
    const { own, newer } = found;
    const bank = { id: newer.id, version: newer.version, title: titleForStaff(newer), digest: newer.digest };
    const obstacle = whyUnmovable(assessment, own, newer) ?? null;
    try {
      return { bank, obstacle, comparison: assessment.revision > 0 ? await compare(db, assessment, newer) : null };
    } catch (error) {
      // The assessment's own pages must open whatever another version makes of its answers.
      if (!(error instanceof InputError)) throw error;
      return { bank, comparison: null, obstacle: `That version cannot score it. ${error.diagnostics[0]?.message}` };
    }
  },
});
