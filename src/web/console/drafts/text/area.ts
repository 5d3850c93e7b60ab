import { checkDraftText, findDraftLine, getDraftText, retypeDraftFile } from '../../../../workflow/drafts/text/text.js';
import { endpoint } from '../../../api/endpoint.js';
import type { Area } from '../../../area.js';
import { json, page, post, redirect, type Visit, wantsJson, withInput } from '../../../route.js';
import { scriptJson } from '../../../views/helper.js';
import { DRAFT, draftForm, draftHref, draftPage } from '../frame.js';
import { textAt } from './links.js';

const MOST_PROBLEMS = 100;

const textTab = draftPage('text', 'console/drafts/text', async (visit, { href, diagnostics }) => {
  const { path, paths, text, vocabulary } = await visit.ask(getDraftText);
  const linkTo = (file: string) => href + textAt({ file });
  return {
    path,
    text,
    action: linkTo(path),
    vocabulary: vocabulary && scriptJson(vocabulary),
    files: paths.map((file) => ({
      file,
      href: linkTo(file),
      isCurrent: file === path,
      problems: diagnostics.filter((problem) => problem.file === file).length,
    })),
    problems: diagnostics.slice(0, MOST_PROBLEMS).map((problem) => ({ ...problem, href: href + textAt(problem) })),
    moreProblems: Math.max(0, diagnostics.length - MOST_PROBLEMS),
    // They are listed under the text, where they do not move it as they come and go.
    listsErrors: true,
  };
});

/** Elsewhere a blank field is a missing one. A file may be blank, and its spaces count. */
const textAsTyped = ({ fields }: Visit) => ({ text: fields.text });

export const draftText: Area = {
  name: 'Banks',
  routes: [
    textTab,
    withInput(
      textAsTyped,
      draftForm('/text', retypeDraftFile, textTab, (_, { fields, request }) =>
        wantsJson(request) ? undefined : textAt({ file: String(fields.path) }),
      ),
    ),
    withInput(
      textAsTyped,
      post(`${DRAFT}/text/check`, checkDraftText.who, async (visit) => json(await visit.ask(checkDraftText))),
    ),
    page(`${DRAFT}/text/find`, findDraftLine, (place, { params }) =>
      redirect(draftHref(params.draft_id) + textAt(place)),
    ),
  ],
  endpoints: [
    endpoint('PUT', `${DRAFT}/text`, retypeDraftFile),
    endpoint('POST', `${DRAFT}/text/check`, checkDraftText),
  ],
};
