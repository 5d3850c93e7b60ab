import { count } from '../../../base/words.js';
import { dataInWords } from '../../../incident/data-kinds.js';
import { OUTCOME_LABELS } from '../../../incident/exposure.js';
import { addPeriod } from '../../../incident/time-ranges.js';
import type { Link } from '../../../incident/trace.js';
import { LISTS, type List } from '../../../store/tables/matches.js';
import { ANSWERING } from '../../../workflow/assessments/lifecycle.js';
import { getAssessment } from '../../../workflow/assessments/summary.js';
import { closeHit, reopenHit } from '../../../workflow/incidents/close-hit.js';
import { getAdvisory, listExposure } from '../../../workflow/incidents/exposure.js';
import { copyFollowUpLink, followUpCandidates, sendFollowUps } from '../../../workflow/incidents/follow-up.js';
import type { DescribedHit } from '../../../workflow/incidents/hit-output.js';
import {
  closureInWords,
  DELETED_WORDS,
  followUpInWords,
  gapInWords,
  NO_PROMISE,
  reviewInWords,
} from '../../../workflow/incidents/hit-words.js';
import type { Route } from '../../route.js';
import { form, page, redirect, show, type Visit } from '../../route.js';
import { linksPage } from '../sending/links.js';
import { hrefOf, INCIDENT, showTab, tagOf, uncheckedVendorsOf } from './incident-page.js';

const LINK_LABELS: Readonly<Record<Link, string>> = {
  direct: 'Direct',
  fourth_party: 'Fourth party',
  reported: 'Reported by the vendor',
  possible_route: 'Same model, other provider',
  other_purpose: 'Another purpose',
  unknown: 'Not known',
  none: 'No link',
};

const LIST_WORDS: Readonly<Record<List, { label: string; note: string; meaning: string }>> = {
  hits: {
    label: 'Hits',
    note: 'Tied to the incident',
    meaning: 'The gravest first. Affected means that data may have been exposed, not that it was.',
  },
  other_purpose: {
    label: 'Another purpose',
    note: 'Such as a CDN',
    meaning: 'These name the provider only for something that the incident does not concern.',
  },
  unknown: {
    label: 'Not known',
    note: 'No current answers',
    meaning: 'Nothing ties these to the incident, and nothing on record excludes them.',
  },
  closed: {
    label: 'Closed',
    note: 'With a reason',
    meaning: 'A closed hit opens again if the window, the models or what was found changes.',
  },
  excluded: { label: 'Excluded', note: 'By a recorded fact', meaning: 'A recorded fact excludes each of these.' },
};

/** How many of a contract review's gaps are shown before the rest fold away. */
const FIRST_GAPS = 3;
const DAYS_TO_ANSWER = 3;

function hitView(hit: DescribedHit, visit: Visit) {
  const { contract_review: review, follow_up: followUp, closure, list, outcome } = hit;
  const gaps = review?.gaps.map(gapInWords) ?? [];
  return {
    ...hit,
    about: `${hit.service.name}, ${hit.vendor.name}`,
    tag: tagOf(OUTCOME_LABELS, outcome),
    linkLabel: LINK_LABELS[hit.link],
    dataSent: dataInWords(hit.data),
    review: reviewInWords(review),
    firstGaps: gaps.slice(0, FIRST_GAPS),
    moreGaps: gaps.slice(FIRST_GAPS),
    followUp: followUp && followUpInWords(followUp),
    linkAction:
      followUp &&
      ANSWERING.includes(followUp.status) &&
      visit.can(copyFollowUpLink) &&
      `${hrefOf(visit)}/follow-up/${followUp.assessment_id}/link`,
    kept: hit.deleted && DELETED_WORDS[hit.deleted],
    serviceHref: hit.deleted !== 'service' && `/services/${hit.service.id}`,
    closed: closure && closureInWords(closure),
    action: `${hrefOf(visit)}/hits/${hit.service.id}`,
    canClose: visit.can(closeHit) && list !== 'closed' && outcome !== 'not_affected',
    canReopen: visit.can(reopenHit) && list === 'closed',
  };
}

const exposurePage = page(INCIDENT, listExposure, async (exposure, visit) => {
  const { list, counts, items } = exposure;
  const lists = LISTS.map((id) => ({
    ...LIST_WORDS[id],
    total: counts.lists[id],
    href: `${hrefOf(visit)}?list=${id}`,
    isCurrent: id === list,
    tone: id === 'hits' && counts.lists.hits > 0 ? (counts.affected > 0 ? 'bad' : 'warn') : undefined,
  }));
  return showTab(visit, await visit.ask(getAdvisory), 'Exposure', {
    exposure,
    lists,
    list,
    heading: LIST_WORDS[list],
    noPromise: NO_PROMISE,
    hits: items.map((hit) => hitView(hit, visit)),
    isTable: list === 'unknown' || list === 'excluded',
    unknown: list === 'hits' && counts.lists.unknown,
    uncheckedVendors: await uncheckedVendorsOf(visit),
    canSend: visit.can(sendFollowUps) && items.length > 0,
  });
});

const followUpPage = page(`${INCIDENT}/follow-up`, followUpCandidates, (candidates, visit) =>
  show('console/incidents/follow-up', 'Send the follow-up', {
    ...candidates,
    href: hrefOf(visit),
    deadline: addPeriod(candidates.today, { days: DAYS_TO_ANSWER }),
    services: candidates.items.map((item) => ({
      ...item,
      tag: tagOf(OUTCOME_LABELS, item.outcome),
      linkLabel: LINK_LABELS[item.link],
      canAsk: item.contact !== undefined && !item.isWaiting,
      isChosen: candidates.list === 'hits' && !item.wasAsked,
    })),
  }),
);

const listHref = (visit: Visit) => `${hrefOf(visit)}?list=${LISTS.find((id) => id === visit.query.list) ?? 'hits'}`;
const toList = (notice: string) => (_output: unknown, visit: Visit) => redirect(listHref(visit), notice);
const HIT = `${INCIDENT}/hits/:service_id`;

export const EXPOSURE_ROUTES: readonly Route[] = [
  exposurePage,
  followUpPage,
  form(
    `${INCIDENT}/follow-up/:assessment_id/link`,
    copyFollowUpLink,
    async (link, visit) => linksPage(visit, [{ assessment: await visit.ask(getAssessment), ...link }], listHref(visit)),
    { again: exposurePage },
  ),
  form(`${HIT}/close`, closeHit, toList('The hit was closed.'), { again: exposurePage }),
  form(`${HIT}/reopen`, reopenHit, toList('The hit is open again.'), { again: exposurePage }),
  form(
    `${INCIDENT}/follow-up`,
    sendFollowUps,
    ({ assessment_ids: sent, mailed }, visit) => {
      const services = count(sent.length, 'service');
      const unmailed = `The follow-up is ready for ${services}, but no mail went out. Copy each link, and send it yourself.`;
      return mailed
        ? redirect(listHref(visit), `The follow-up was sent for ${services}.`)
        : redirect(listHref(visit), unmailed, 'warning');
    },
    { again: followUpPage },
  ),
];
