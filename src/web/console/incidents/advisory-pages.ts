import { capitalise } from '../../../base/words.js';
import { type Advisory, modelsInWords, spellingsOf, windowInWords } from '../../../incident/advisory.js';
import { PURPOSES } from '../../../incident/declarations.js';
import { OUTCOME_LABELS } from '../../../incident/exposure.js';
import { formOf, writeAdvisory } from '../../../workflow/incidents/advisory-form.js';
import { getAdvisory, listAdvisories, listRevisions } from '../../../workflow/incidents/exposure.js';
import { ADVISORY_BYTES, uploadAdvisory } from '../../../workflow/incidents/save-advisory.js';
import type { Route } from '../../route.js';
import { form, get, page, redirect, show } from '../../route.js';
import { INCIDENT, scopeOf, showTab, tagOf, uncheckedVendorsOf } from './incident-page.js';

/** How many of the outcomes that a revision moves are shown. */
const FIRST_MOVES = 50;

const purposeLabel = (id: string) => capitalise((Object.hasOwn(PURPOSES, id) && PURPOSES[id]) || id);

const listPage = page('/incidents', listAdvisories, async (advisories, visit) =>
  show('console/incidents/list', 'Incidents', {
    advisories,
    uncheckedVendors: await uncheckedVendorsOf(visit),
    rows: advisories.items.map((item) => ({ ...item, scope: scopeOf(item.advisory) })),
    canEdit: visit.can(writeAdvisory),
  }),
);

const advisoryPage = page(`${INCIDENT}/advisory`, listRevisions, async (revisions, visit) => {
  const advisory = await visit.ask(getAdvisory);
  return showTab(visit, advisory, 'Advisory', {
    revisions,
    history: revisions.items.map((revision) => ({
      ...revision,
      moreMoved: Math.max(0, revision.moved.length - FIRST_MOVES),
      moved: revision.moved.slice(0, FIRST_MOVES).map((move) => ({
        ...move,
        was: OUTCOME_LABELS[move.old],
        tag: tagOf(OUTCOME_LABELS, move.new),
      })),
    })),
    models: capitalise(modelsInWords(advisory)),
    window: windowInWords(advisory),
    purposes: advisory.purposes?.map(purposeLabel).join('; ') || 'Any',
    spellings: [advisory.provider, ...(advisory.models ?? [])].flatMap((name) => spellingsOf(name).slice(1)).join(', '),
    canEdit: visit.can(writeAdvisory),
  });
});

function advisoryForm(advisory?: Advisory) {
  const heading = advisory ? 'Revise the advisory' : 'Add an advisory';
  const ids = new Set([...Object.keys(PURPOSES), ...(advisory?.purposes ?? [])]);
  return show('console/incidents/advisory-form', heading, {
    heading,
    advisory,
    typed: advisory && formOf(advisory),
    revision: (advisory?.revision ?? 0) + 1,
    action: advisory ? `/incidents/${advisory.id}/advisory` : '/incidents',
    purposes: [...ids].map((id) => ({ id, label: purposeLabel(id) })),
  });
}

const newPage = get('/incidents/new', writeAdvisory.who, async () => advisoryForm());
const revisePage = get(`${INCIDENT}/revise`, writeAdvisory.who, async (visit) =>
  advisoryForm(await visit.ask(getAdvisory)),
);

const saved = ({ id, revision }: { id: string; revision: number }) =>
  revision > 1
    ? redirect(`/incidents/${id}/advisory`, `Revision ${revision} was saved, and every service was checked again.`)
    : redirect(`/incidents/${id}`, 'The advisory was added, and every service was checked against it.');

export const ADVISORY_ROUTES: readonly Route[] = [
  listPage,
  newPage,
  advisoryPage,
  revisePage,
  form('/incidents', writeAdvisory, saved, { again: newPage }),
  form(`${INCIDENT}/advisory`, writeAdvisory, saved, { again: revisePage }),
  form('/incidents/upload', uploadAdvisory, saved, { again: newPage, uploadBytes: ADVISORY_BYTES }),
];
