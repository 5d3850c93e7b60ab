// Whether our data reaches an AI model. Only a known fact says that it does not.

import { type RawBuilder, sql } from 'kysely';
import { readTick } from '../../base/spellings.js';
import type { ContextFile } from '../../generated/context.js';
import type { Declared } from '../../incident/declarations.js';
import { AI_PURPOSES } from '../../incident/declarations.js';
import { longForm } from '../../scoring/answer.js';
import type { Result } from '../../scoring/result.js';
import type { Tables } from '../../store/tables.js';

/** The id of the context fact. */
export const USES_AI = 'uses_ai';
/** The id of the question that asks the vendor the same. */
const AI_PROCESSING = 'ai_processing';

type AiUse = Tables['assessments']['may_use_ai'];

/** What the context alone says. A fact from a vendor's file rules nothing out until a person has confirmed it. */
export function aiUseByContext(context: ContextFile): AiUse {
  const { value, source } = longForm(context[USES_AI]);
  const isExpected = readTick(String(value ?? ''));
  if (isExpected) return 1;
  return isExpected === false && source !== 'import' ? 0 : null;
}

/** A vendor that names a model, admits to using one, or was asked and has not denied it, outweighs our context. */
export function aiUseByResult(context: ContextFile, result: Result, { rows }: Declared): AiUse {
  const question = result.questions.find(({ id }) => id === AI_PROCESSING);
  const isDenied = question?.state === 'answered' && question.value === 'no';
  const isUndenied = question !== undefined && !['out_of_scope', 'not_asked'].includes(question.state) && !isDenied;
  const namesModel = rows.some(({ model, purpose }) => model !== '' || AI_PURPOSES.includes(purpose));
  return isUndenied || namesModel ? 1 : aiUseByContext(context);
}

/**
 * Whether a query's `services` is known to use no AI: an assessment says so, no other doubts it, and we have recorded
 * no model for it. `among` narrows the assessments that are heard, which are otherwise all that it ever had.
 */
export const usesNoAi = (among: RawBuilder<boolean> = sql`1 = 1`) => sql<boolean>`(
  (select coalesce(max(assessments.may_use_ai), 1)
    from assessments left join banks on banks.digest = assessments.bank_digest
    where assessments.service_id = services.id and ${among}) = 0
  and not exists (select 1 from service_models where service_id = services.id and model is not null))`;
