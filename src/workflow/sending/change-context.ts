import type { Bank } from '../../bank/bank.js';
import { formOf } from '../../forms/form.js';
import type { ContextFile } from '../../generated/context.js';
import { digestOf } from '../../input/digest.js';
import { fromJson, toJson } from '../../store/values.js';
import { aiUseByContext } from '../assessments/ai-use.js';
import { type Assessment, loadAssessment } from '../assessments/assessment.js';
import { entriesIn, loadDraft } from '../assessments/draft.js';
import { checkStep, takeStep } from '../assessments/lifecycle.js';
import { answersOnForm, draftProgress } from '../assessments/progress.js';
import { assessmentSummary, criticalityRank, summariseAssessment } from '../assessments/summary.js';
import { publishedBank } from '../banks/published.js';
import { action } from '../kernel/action.js';
import { id } from '../kernel/fields.js';
import { conflict } from '../kernel/refusal.js';
import { rescore } from '../results/rescore.js';
import { contextInput, readContext, type StatedFact, statedFacts } from './context.js';
import { loadTiering, tierFor } from './tiers.js';

export const digestOfContext = ({ context }: Assessment): string => digestOf(fromJson(context));

/** A section that gains a question is no longer complete. */
function sectionsStillComplete(bank: Bank, assessment: Assessment, context: ContextFile): string[] {
  const before = formOf(bank, { context: fromJson(assessment.context) }).form.sections;
  const asked = new Set(before.flatMap(({ questions }) => questions.map((question) => question.id)));
  const same = formOf(bank, { context }).form.sections.filter(({ questions }) =>
    questions.every((it) => asked.has(it.id)),
  );
  return fromJson(assessment.complete_sections).filter((key) => same.some((section) => section.key === key));
}

/** A fact as the audit log can hold it: with the ids of its options, but never with typed text. */
const factForAuditLog = ({ id: fact, options, value }: StatedFact): string =>
  options.length > 0 ? `${fact}:${[value ?? 'dont_know'].flat().join('+')}` : fact;

export const changeContext = action({
  name: 'context.change',
  summary: 'States the context anew, which also confirms imported facts. Scope and any result follow it.',
  who: ['procurement', 'analyst'],
  input: {
    assessment_id: id('an assessment'),
    context: contextInput.default({}),
    digest: id('the digest of the context')
      .optional()
      .describe('If given, and the context has changed since, nothing is.'),
  },
  output: assessmentSummary,
  async run(change, { assessment_id, digest, context: typed }) {
    const { db, today } = change;
    const before = await loadAssessment(db, assessment_id);
    checkStep(before, 'change_context');
    if (digest !== undefined && digest !== digestOfContext(before)) {
      conflict('Somebody else has changed the context. Check it as it is now, and save again.');
    }
    const bank = await publishedBank(db, before.bank_digest);
    const context = readContext(typed, bank.context, today);
    const old = statedFacts(bank.context, fromJson(before.context), today);
    const stated = statedFacts(bank.context, context, today);
    const differs = (_: StatedFact, index: number) => digestOf(old[index]) !== digestOf(stated[index]);
    if (!stated.some(differs)) return summariseAssessment(before, today);

    const { tier, isCertain } = tierFor(await loadTiering(db), context, today);
    const assessment = await takeStep(change, before, 'change_context', {
      context: toJson(context),
      complete_sections: toJson(sectionsStillComplete(bank, before, context)),
      ...(bank.context.some((fact) => fact.id === 'criticality') && {
        criticality: criticalityRank(context.criticality),
      }),
      ...(isCertain && tier.name !== before.tier && { tier: tier.name, reassess_months: tier.reassess_months }),

      may_use_ai: aiUseByContext(context),
      ...(before.revision === 0 &&
        draftProgress(
          answersOnForm(bank, { context, basis: before.basis }, entriesIn(await loadDraft(db, before.id)), today),
        )),
    });
    const detail = { from: old.filter(differs).map(factForAuditLog), to: stated.filter(differs).map(factForAuditLog) };
    await change.record('context.changed', { assessment }, { ...detail, digest: digestOf(context) });
    return summariseAssessment(assessment.revision > 0 ? await rescore(change, assessment) : assessment, today);
  },
});
