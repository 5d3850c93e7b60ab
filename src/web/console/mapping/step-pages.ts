import { LIMITS } from '../../../base/limits.js';
import type { MappingStep } from '../../../workflow/mapping/step.js';
import { type Endpoint, endpoint } from '../../api/endpoint.js';
import { form, page, post, type Route, redirect, show, type Visit } from '../../route.js';
import { applyChoices } from './apply-choices.js';
import { type Item, mappingView } from './view.js';

export interface StepPages {
  readonly step: MappingStep;
  /** The page on which a file is chosen. Its waiting files are under `files/` there. */
  readonly path: string;
  readonly item: Item;
  /** The way to that page, for the header. */
  crumbs(visit: Visit): Promise<readonly { label: string; href: string }[]>;
}

/**
 * The pages and endpoints of the mapping step, for one kind of file. Its user adds two routes: one that starts the
 * step, and a form's target at `next`, to which **Continue** posts.
 */
export function mappingPages({ step, path, item, crumbs }: StepPages) {
  const FILES = `${path}/files`;
  const FILE = `${FILES}/:file_id`;
  const fill = (pattern: string, params: Visit['params']) =>
    pattern.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const hrefOf = ({ params }: Visit, file_id = params.file_id ?? '') => fill(FILE, { ...params, file_id });

  const mappingPage = page(FILE, step.outline, async (file, visit) =>
    show('console/mapping/step', 'Check how the file is read', {
      ...mappingView(file, hrefOf(visit), item),
      crumbs: await crumbs(visit),
    }),
  );

  const choose = post(
    FILE,
    step.who,
    async (visit) => {
      const { mapping } = await visit.ask(step.getMapping);
      await visit.ask(step.setMapping, { mapping: applyChoices(mapping, visit.fields) });
      return redirect(hrefOf(visit) + visit.request.url.replace(/^[^?]*/, ''));
    },
    { again: mappingPage },
  );

  const routes: Route[] = [
    mappingPage,
    choose,
    form(
      `${FILE}/discard`,
      step.discard,
      (_, { params }) => redirect(fill(path, params), 'The file was discarded.'),
      {},
    ),
  ];
  const endpoints: Endpoint[] = [
    endpoint('GET', FILES, step.list),
    endpoint('POST', FILES, step.start, LIMITS.workbookBytes),
    endpoint('GET', FILE, step.outline),
    endpoint('GET', `${FILE}/mapping`, step.getMapping),
    endpoint('PUT', `${FILE}/mapping`, step.setMapping),
    endpoint('DELETE', FILE, step.discard),
  ];
  /** What the part `console/mapping/waiting` takes as `waiting`. */
  const listWaiting = async (visit: Visit) =>
    (await visit.ask(step.list)).items.map((file) => ({ ...file, href: hrefOf(visit, file.id) }));
  return { routes, endpoints, page: mappingPage, next: `${FILE}/next`, hrefOf, listWaiting };
}
