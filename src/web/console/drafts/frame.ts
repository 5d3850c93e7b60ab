// What every tab of the bank editor shares: its header, its tabs and the way in which its forms are saved.
import { isError } from '../../../base/diagnostic.js';
import { listOf } from '../../../base/words.js';
import { BANK_AUTHORS } from '../../../workflow/drafts/draft.js';
import { getBankDraft } from '../../../workflow/drafts/list.js';
import type { PlacedDiagnostic } from '../../../workflow/drafts/places.js';
import type { Operation } from '../../../workflow/kernel/action.js';
import { form, get, json, type Route, redirect, show, type Visit, wantsJson } from '../../route.js';
import type { Page } from '../../views/render.js';
import { textAt } from './text/links.js';

export const DRAFT = '/banks/drafts/:draft_id';

export const draftHref = (id = ''): string => `/banks/drafts/${encodeURIComponent(id)}`;

/** Each tab's path under the draft, with its label, in the order in which they are shown. */
const TABS = {
  questions: 'Questions',
  scoring: 'Scoring',
  rules: 'Rules',
  text: 'Text',
  tests: 'Tests',
  overview: 'Details',
  effects: 'Effects',
  history: 'History',
  publish: 'Publish',
};

export type DraftTab = keyof typeof TABS;

/** Where a draft opens. */
export const FIRST_TAB = Object.keys(TABS)[0];

const MOST_ERRORS = 5;

/** The address under the draft at which a diagnostic is mended. */
export function placeOf(diagnostic: PlacedDiagnostic): string {
  const { about } = diagnostic;
  if (!about) return textAt(diagnostic);
  const id = encodeURIComponent(about.id);
  if (about.kind === 'question' || about.kind === 'section') return `/questions?${about.kind}_id=${id}`;
  return about.kind === 'scoring' ? `/scoring#question-${id}` : `/rules/form?kind=${about.kind}&item_id=${id}`;
}

async function frameOf(visit: Visit, tab: DraftTab) {
  const state = await visit.ask(getBankDraft);
  const href = draftHref(state.id);
  const { others } = state;
  const atWork = others.length > 0 && `${listOf(others, 'and')} ${others.length > 1 ? 'are' : 'is'} here too`;
  const tabs = Object.entries(TABS).map(([key, label]) => ({ label, href: `${href}/${key}`, isCurrent: key === tab }));
  const errors = state.diagnostics.filter(isError);
  const shownErrors = errors
    .slice(0, MOST_ERRORS)
    .map((each) => ({ ...each, href: href + placeOf(each), textHref: href + textAt(each) }));
  const stateLabel = state.is_policy ? 'Draft of our policy' : 'Draft';
  return { ...state, stateLabel, href, atWork, tabs, shownErrors, moreErrors: errors.length - shownErrors.length };
}

export type DraftFrame = Awaited<ReturnType<typeof frameOf>>;

/**
 * A page under one of the editor's tabs, at the tab's own path or at `path` under the draft. Its template begins with
 * {{> console/drafts/header}}, and its view gains `draft`.
 */
export function draftPage(
  tab: DraftTab,
  template: Page,
  viewOf: (visit: Visit, draft: DraftFrame) => Promise<object>,
  path = `/${tab}`,
): Route {
  return get(DRAFT + path, BANK_AUTHORS, async (visit) => {
    // The revision is read first. One that was newer than the page would let its forms overwrite an edit unseen.
    const draft = await frameOf(visit, tab);
    return show(template, `${TABS[tab]}: ${draft.title}`, { ...(await viewOf(visit, draft)), draft });
  });
}

/**
 * Where a form of the editor posts to, at `path` under the draft. `again` is the form's page. The editor then stays
 * where it is, unless `next` gives another address under the draft, such as `/questions?question_id=mfa`.
 */
export function draftForm<Input, Output>(
  path: string,
  action: Operation<Input, Output>,
  again: Route,
  next?: (output: Output, visit: Visit) => string | undefined,
): Route {
  return form(
    DRAFT + path,
    action,
    (output, visit) => {
      const href = draftHref(visit.params.draft_id);
      const onward = next?.(output, visit);
      if (wantsJson(visit.request)) return json({ ...output, location: onward && href + onward });
      const ownPage = again.path
        .slice(DRAFT.length)
        .replace(/:(\w+)/g, (_, name) => encodeURIComponent(visit.params[name] ?? ''));
      return redirect(href + (onward ?? ownPage), 'Saved.');
    },
    { again },
  );
}
