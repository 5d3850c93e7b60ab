import { listOf } from '../../../base/words.js';
import { catchUpDraft } from '../../../workflow/drafts/overtaken.js';
import { markDraftReady } from '../../../workflow/drafts/ready.js';
import { listDraftChanges } from '../../../workflow/publishing/changes.js';
import { previewPublishing } from '../../../workflow/publishing/preview-publishing.js';
import { publishDraft } from '../../../workflow/publishing/publish.js';
import { endpoint } from '../../api/endpoint.js';
import { form, redirect } from '../../route.js';
import { bankHref } from '../banks/views.js';
import { DRAFT, draftForm, draftPage } from '../drafts/frame.js';
import { effectsOverview } from '../effects/views.js';

const TOPIC_LABELS = {
  bank: 'The bank',
  questions: 'Questions',
  scoring: 'Scoring',
  rules: 'Rules',
  clauses: 'Clauses',
};

const MOST_LISTED = 8;

const SIDES = [
  { id: 'theirs', label: 'What is published' },
  { id: 'mine', label: 'What this draft has' },
];
const BOTH_SIDES = { id: 'both', label: 'Both, since they add different things' };

/** Two values of one thing cannot both stay. */
const sidesFor = (differences: readonly { before?: string }[] = []) =>
  differences.some(({ before }) => before !== undefined) ? SIDES : [...SIDES, BOTH_SIDES];

const publishPage = draftPage('publish', 'console/publishing/publish', async (visit) => {
  // The preview is read first, so that what it lets the admin publish is never newer than the changes on show.
  const preview = await visit.ask(previewPublishing);
  const changes = await visit.ask(listDraftChanges);
  const topics = Object.entries(TOPIC_LABELS).flatMap(([topic, label]) => {
    const items = changes.items
      .filter((each) => each.topic === topic)
      .map((each) => ({ ...each, by: listOf(each.by, 'and') }));
    return items.length > 0 ? { label, items } : [];
  });
  const { plan } = preview;
  const shownPlan = plan && {
    ...plan,
    doubts: plan.doubts.slice(0, MOST_LISTED),
    moreDoubts: Math.max(0, plan.doubts.length - MOST_LISTED),
    isAsked: plan.latest !== null && plan.may_replace,
    tiersUsing: listOf(plan.tiers_using, 'and'),
    tiersToMove: listOf(
      plan.tiers_to_move.map(({ name }) => name),
      'and',
    ),
    movedFrom: listOf([...new Set(plan.tiers_to_move.map(({ from }) => `“${from}”`))], 'and'),
    movedTo: listOf([...new Set(plan.tiers_to_move.map(({ to }) => `“${to}”`))], 'and'),
  };
  const effects = await effectsOverview(visit);
  const sides = sidesFor(preview.overtaken?.differences);
  return { ...preview, sides, effects, plan: shownPlan, changes, topics, canPublish: visit.can(publishDraft) };
});

function afterPublishing(bank: Awaited<ReturnType<typeof publishDraft.perform>>) {
  const along = listOf(
    bank.includers.map(({ title, version }) => `${title} ${version}`),
    'and',
  );
  const tiers = bank.moved_tiers.length > 0 ? ` Tiers changed: ${listOf(bank.moved_tiers, 'and')}.` : '';
  return redirect(
    bankHref(bank),
    `Published${along && `, with ${along}`}.${tiers} New assessments use this version, and existing ones keep theirs.`,
  );
}

export const publishRoutes = [
  publishPage,
  form(`${DRAFT}/publish`, publishDraft, afterPublishing, { again: publishPage }),
  draftForm('/ready', markDraftReady, publishPage),
  draftForm('/catch-up', catchUpDraft, publishPage),
];

export const publishEndpoints = [
  endpoint('GET', `${DRAFT}/changes`, listDraftChanges),
  endpoint('GET', `${DRAFT}/publish`, previewPublishing),
  endpoint('POST', `${DRAFT}/publish`, publishDraft),
  endpoint('POST', `${DRAFT}/ready`, markDraftReady),
  endpoint('POST', `${DRAFT}/catch-up`, catchUpDraft),
];
