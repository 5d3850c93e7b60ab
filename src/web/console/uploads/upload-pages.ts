import { LIMITS } from '../../../base/limits.js';
import { count } from '../../../base/words.js';
import { getAssessment } from '../../../workflow/assessments/summary.js';
import { acceptUpload } from '../../../workflow/uploads/accept.js';
import { downloadForm, downloadUpload, listUploads } from '../../../workflow/uploads/downloads.js';
import { getUpload } from '../../../workflow/uploads/preview.js';
import { discardUpload, questionnaireStep, uploadFile } from '../../../workflow/uploads/upload.js';
import { type Endpoint, endpoint } from '../../api/endpoint.js';
import { file, form, get, page, post, type Route, redirect, type Visit } from '../../route.js';
import { showAssessment } from '../assessment-page.js';
import { mappingPages } from '../mapping/step-pages.js';

const ASSESSMENT = '/assessments/:assessment_id';
const UPLOADS = `${ASSESSMENT}/uploads`;
const UPLOAD = `${UPLOADS}/:upload_id`;
const uploadBytes = LIMITS.evidenceTotalBytes + LIMITS.responseBytes;

const mapping = mappingPages({
  step: questionnaireStep,
  path: UPLOADS,
  item: { id: 'question', label: 'Question' },
  async crumbs(visit) {
    const { id, vendor, service } = await visit.ask(getAssessment);
    return [
      { label: `${service.name}, ${vendor.name}`, href: `/assessments/${id}` },
      { label: 'Upload a file', href: `/assessments/${id}/uploads` },
    ];
  },
});

const uploadPage = get(UPLOADS, uploadFile.who, async (visit) =>
  showAssessment(visit, 'overview', 'console/uploads/upload', { waiting: await mapping.listWaiting(visit) }),
);

const toPreview = ({ upload_id }: { upload_id: string }, { params }: Visit) =>
  redirect(`/assessments/${params.assessment_id}/uploads/${upload_id}`);

/** Our own form goes straight to its preview, and any other file to the mapping step. */
async function takeFile(visit: Visit) {
  const { file_id } = await visit.ask(questionnaireStep.start);
  if (file_id === null) return toPreview(await visit.ask(uploadFile), visit);
  const notKept = 'The files that you chose as evidence are not kept, since this is not our form and lists none.';
  return redirect(mapping.hrefOf(visit, file_id), visit.files.evidence?.length ? notKept : undefined, 'warning');
}

const EFFECTS = {
  replaced: 'Replaced by the file',
  kept: 'Saved since, or not in the file, and kept',
  locked: 'Not returned, so left as it is',
  added: 'New',
};

const SIDES = [
  { id: 'saved', label: 'Saved' },
  { id: 'file', label: 'File' },
];

const previewPage = page(UPLOAD, getUpload, async (preview, visit) => {
  const { basis } = await visit.ask(getAssessment);
  const { kind, changes, uses } = preview;
  const answers = count(changes.length, 'answer');
  const choices = {
    submit: {
      label: 'Submit it',
      help: `${preview.attested_by ? 'The answers in the file, as they were signed,' : 'The answers'} are frozen, scored and passed to the analysts.`,
    },
    save: { label: 'Only save the answers', help: 'Whoever is invited finishes and submits them in the portal.' },
    carry:
      basis === 'desk'
        ? { label: `Fill in ${answers} from it`, help: 'Each gets the file as its source and saved copy.' }
        : {
            label: `Propose ${answers} from it`,
            help: 'Each counts only once the vendor confirms it. They answer the rest.',
          },
    score_beside: {
      label: 'Score it beside this assessment',
      help: 'It becomes a second assessment, by its own questions. This one stays open.',
    },
    score_instead: {
      label: 'Score it in place of this assessment',
      help: 'This one is cancelled, so our own questions go unanswered.',
    },
  };
  const groups = Object.entries(EFFECTS).map(([effect, label]) => ({
    label: kind === 'other' ? 'What it settles in our bank' : label,
    isCompared: changes.some((each) => each.effect === effect && each.in_file),
    usualSide: effect === 'replaced' ? 'file' : 'saved',
    isOpen: effect !== 'added',
    rows: changes.filter((each) => each.effect === effect),
  }));
  return showAssessment(visit, 'overview', 'console/uploads/upload-preview', {
    preview,
    sides: SIDES,
    mappingHref: (await mapping.listWaiting(visit)).find(({ upload_id }) => upload_id === preview.id)?.href,
    hasChoices: changes.some((each) => each.in_file),
    isOurs: kind === 'form',
    href: `/assessments/${visit.params.assessment_id}/uploads/${preview.id}`,
    uses: uses.map((id) => ({ id, ...choices[id] })),
    usual: kind === 'form' ? uses[0] : undefined,
    groups: groups.filter(({ rows }) => rows.length > 0),
    findings: preview.findings.map((line) => ({ line: line.trim(), isDetail: line.startsWith(' ') })),
  });
});

export const UPLOAD_ROUTES: readonly Route[] = [
  file(`${ASSESSMENT}/form/:format`, downloadForm),
  uploadPage,
  post(UPLOADS, uploadFile.who, takeFile, { again: uploadPage, uploadBytes }),
  ...mapping.routes,
  form(mapping.next, uploadFile, toPreview, { again: mapping.page }),
  previewPage,
  file(`${UPLOAD}/file`, downloadUpload),
  form(
    `${UPLOAD}/accept`,
    acceptUpload,
    ({ id, status }) =>
      redirect(
        `/assessments/${id}`,
        `The file's answers were ${status === 'submitted' ? 'submitted and scored' : 'saved'}.`,
      ),
    { again: previewPage },
  ),
  form(
    `${UPLOAD}/discard`,
    discardUpload,
    (_, { params }) => redirect(`/assessments/${params.assessment_id}`, 'The upload was discarded.'),
    {},
  ),
];

export const UPLOAD_ENDPOINTS: readonly Endpoint[] = [
  endpoint('GET', `${ASSESSMENT}/form/:format`, downloadForm),
  endpoint('GET', UPLOADS, listUploads),
  endpoint('POST', UPLOADS, uploadFile, uploadBytes),
  ...mapping.endpoints,
  endpoint('GET', UPLOAD, getUpload),
  endpoint('GET', `${UPLOAD}/file`, downloadUpload),
  endpoint('POST', `${UPLOAD}/accept`, acceptUpload),
  endpoint('DELETE', UPLOAD, discardUpload),
];
