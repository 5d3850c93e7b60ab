import { getHeatMap } from '../../../workflow/portfolio/heat-map.js';
import {
  getPortfolio,
  listCommonFindings,
  listPortfolio,
  listSubprocessors,
} from '../../../workflow/portfolio/overview.js';
import { page, type Visit } from '../../route.js';
import { verdictToneOf } from '../assessment-page.js';
import { filtersIn, gravityView, heatClass, hrefTo, listedView, showPortfolio, typedIn } from './view.js';

const TOP_FIVE = { page: 1, per_page: 5 };

const narrowed = (visit: Visit, more: Record<string, string>) => hrefTo('/portfolio', { ...filtersIn(visit), ...more });

async function findingsView(visit: Visit, given = {}) {
  const findings = await visit.ask(listCommonFindings, given);
  const items = findings.items.map((finding) => ({
    ...finding,
    ...gravityView(finding),
    confirmedHref: narrowed(visit, { confirmed: finding.id }),
    openHref: narrowed(visit, { not_ruled_out: finding.id }),
  }));
  return { ...findings, items };
}

async function subprocessorsView(visit: Visit, given = {}) {
  const subprocessors = await visit.ask(listSubprocessors, given);
  const items = subprocessors.items.map((each) => ({ ...each, href: narrowed(visit, { subprocessor: each.name }) }));
  return { ...subprocessors, items };
}

/** A heading that sorts by a score: lowest first, and at the next click highest. */
function sorter(visit: Visit, path: string, kept: Record<string, string | undefined>, by = '') {
  const sort = typedIn(visit, 'by') === by ? typedIn(visit, 'sort') : '';
  return {
    sortHref: hrefTo(path, { ...filtersIn(visit), ...kept, by, sort: sort === 'lowest' ? 'highest' : 'lowest' }),
    sorted: sort === 'lowest' ? 'ascending' : sort === 'highest' && 'descending',
  };
}

export const overviewPage = page('/portfolio', getPortfolio, async (portfolio, visit) => {
  const list = await visit.ask(listPortfolio);
  const subprocessors = await subprocessorsView(visit, TOP_FIVE);
  const wanted = filtersIn(visit);
  const view = {
    portfolio,
    ratings: portfolio.ratings.map((rating) => ({
      ...rating,
      tone: verdictToneOf(rating),
      href: narrowed(visit, { headline: rating.headline, verdict: rating.verdict }),
    })),
    findings: await findingsView(visit, TOP_FIVE),
    findingsHref: hrefTo('/portfolio/findings', wanted),
    shared: subprocessors.items.filter(({ vendors }) => vendors > 1),
    subprocessorsHref: hrefTo('/portfolio/subprocessors', wanted),
    nameHref: hrefTo('/portfolio', wanted),
    total: sorter(visit, '/portfolio', {}),
    list: {
      ...list,
      items: list.items.map((item) => ({
        ...listedView(item),
        found: item.subprocessors.filter(({ found }) => found),
      })),
    },
  };
  return showPortfolio(visit, 'overview', 'overview', view, { sort: typedIn(visit, 'sort') });
});

export const findingsPage = page('/portfolio/findings', getPortfolio, async (portfolio, visit) =>
  showPortfolio(visit, 'findings', 'findings', { portfolio, findings: await findingsView(visit) }),
);

export const subprocessorsPage = page('/portfolio/subprocessors', getPortfolio, async (portfolio, visit) =>
  showPortfolio(visit, 'subprocessors', 'subprocessors', { portfolio, subprocessors: await subprocessorsView(visit) }),
);

const HEAT_MAP = '/portfolio/heat-map';

export const heatMapPage = page(HEAT_MAP, getHeatMap, (map, visit) => {
  const here = { bank: map.bank?.id, within: map.within?.id };
  const open = (more: Record<string, string | undefined>) => hrefTo(HEAT_MAP, { ...filtersIn(visit), ...more });
  return showPortfolio(visit, 'heatMap', 'heat-map', {
    map,
    wholeHref: open({ bank: here.bank }),
    nameHref: open(here),
    others: map.banks.filter(({ id }) => id !== here.bank).map((bank) => ({ ...bank, href: open({ bank: bank.id }) })),
    total: sorter(visit, HEAT_MAP, here),
    columns: map.sections.map((section) => ({
      ...section,
      ...sorter(visit, HEAT_MAP, here, section.id),
      openHref: section.has_sections && open({ ...here, within: section.id }),
    })),
    rows: map.items.map((item) => ({
      ...listedView(item),
      cells: item.scores.map((cell) => ({
        ...cell,
        heat: heatClass(cell?.score),
        isCounted: cell !== null,
        isOpen: cell !== null && cell.best_case > cell.score,
      })),
    })),
  });
});
