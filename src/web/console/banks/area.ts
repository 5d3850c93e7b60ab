import { LIMITS } from '../../../language/limits.js';
import { RULE_LABELS } from '../../../scoring/wording.js';
import type { contentsOf } from '../../../workflow/banks/contents.js';
import { getBankForm, getBankSource, getUploadForm } from '../../../workflow/banks/downloads.js';
import { getBank, listBanks } from '../../../workflow/banks/list.js';
import { getUpload, listMoves, listUploads } from '../../../workflow/banks/preview.js';
import { discardUpload, publishBank, uploadBank } from '../../../workflow/banks/uploads.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { file, form, get, page, redirect, show } from '../../route.js';
import { assessmentView, VERDICT_TONES } from '../assessment-page.js';

const uploadBytes = LIMITS.workbookBytes;
const VERSION = '/banks/:bank_id/versions/:version';
const UPLOAD = '/banks/uploads/:upload_id';
const MOST_REASONS = 4;

const hrefOf = ({ id, version }: { id: string; version: string }) =>
  `/banks/${id}/versions/${encodeURIComponent(version)}`;

const contentsView = (contents: ReturnType<typeof contentsOf>) => ({
  ...contents,
  rules: contents.rules.map((rule) => ({ ...rule, kind: RULE_LABELS[rule.kind as keyof typeof RULE_LABELS] })),
});

const list = page('/banks', listBanks, async (banks, visit) =>
  show('console/banks/list', 'Banks', {
    banks: { ...banks, items: banks.items.map((bank) => ({ ...bank, href: hrefOf(bank) })) },
    canUpload: visit.can(uploadBank),
    uploads: visit.can(listUploads) ? (await visit.ask(listUploads, { page: 1 })).items : [],
  }),
);

const uploadForm = get('/banks/upload', uploadBank.who, async () => show('console/banks/upload', 'Upload a bank'));

const preview = page(UPLOAD, getUpload, async (upload, visit) => {
  const moves = await visit.ask(listMoves);
  const items = moves.items.map((move) => ({
    ...move,
    assessment: assessmentView(move.assessment),
    tone: move.new && VERDICT_TONES[move.new.verdict],
    reasons: move.reasons.slice(0, MOST_REASONS),
    moreReasons: move.reasons.slice(MOST_REASONS),
  }));
  return show('console/banks/preview', `Preview: ${upload.bank.title}`, {
    ...upload,
    href: `/banks/uploads/${upload.id}`,
    contents: contentsView(upload.contents),
    moves: { ...moves, items },
    canPublish: visit.can(publishBank),
  });
});

export const banks: Area = {
  name: 'Banks',
  routes: [
    list,
    page(VERSION, getBank, (bank) =>
      show('console/banks/bank', bank.title, { ...bank, href: hrefOf(bank), contents: contentsView(bank.contents) }),
    ),
    file(`${VERSION}/form`, getBankForm),
    file(`${VERSION}/source`, getBankSource),
    uploadForm,
    form(
      '/banks/upload',
      uploadBank,
      ({ id, diagnostics }) =>
        id
          ? redirect(`/banks/uploads/${id}`)
          : { ...show('console/banks/upload', 'Error: Upload a bank', { diagnostics }), status: 422 },
      { again: uploadForm, uploadBytes },
    ),
    preview,
    file(`${UPLOAD}/form`, getUploadForm),
    form(
      `${UPLOAD}/publish`,
      publishBank,
      (bank) => redirect(hrefOf(bank), 'Published. New assessments use this version, and existing ones keep theirs.'),
      { again: preview },
    ),
    form(`${UPLOAD}/discard`, discardUpload, () => redirect('/banks', 'The upload was discarded.'), { again: list }),
  ],
  endpoints: [
    endpoint('GET', '/banks', listBanks),
    endpoint('GET', VERSION, getBank),
    endpoint('GET', `${VERSION}/form`, getBankForm),
    endpoint('GET', `${VERSION}/source`, getBankSource),
    endpoint('GET', '/banks/uploads', listUploads),
    endpoint('POST', '/banks/uploads', uploadBank, uploadBytes),
    endpoint('GET', UPLOAD, getUpload),
    endpoint('DELETE', UPLOAD, discardUpload),
    endpoint('GET', `${UPLOAD}/moves`, listMoves),
    endpoint('GET', `${UPLOAD}/form`, getUploadForm),
    endpoint('POST', `${UPLOAD}/publish`, publishBank),
  ],
};
