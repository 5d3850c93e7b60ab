import { acceptUpload } from '../../../src/workflow/uploads/accept.js';
import { getUpload } from '../../../src/workflow/uploads/preview.js';
import { uploadFile } from '../../../src/workflow/uploads/upload.js';
import { reviewer } from '../review/desk.js';
import { buying } from '../sending/buying.js';

export const QUESTIONS = [
  'Are stored files encrypted?',
  'Do you train your models on our prompts?',
  'Is the kettle blue?',
  'Are restores tested?',
];

export const sheet = (answers, questions = QUESTIONS) =>
  `Question,Answer\n${questions.map((question, index) => `${question},${answers[index]}\n`).join('')}`;

/** A workspace in which procurement uploads vendors' own questionnaires, and an analyst reviews them. */
export async function importing(open) {
  const { w, pat, start } = await buying(open);
  const analyst = await w.user('analyst');
  async function upload(text, { assessment, ...more } = {}) {
    const assessment_id = (assessment ?? (await start())).id;
    const file = { name: 'theirs.csv', content: Buffer.from(text) };
    const { upload_id } = await pat.do(uploadFile, { assessment_id, file, ...more });
    const preview = await pat.do(getUpload, { assessment_id, upload_id });
    const accept = (given) =>
      pat.do(acceptUpload, { assessment_id, upload_id, use: 'score_beside', digest: preview.digest, ...given });
    return { ...preview, accept, path: `/assessments/${assessment_id}/uploads/${upload_id}` };
  }
  async function scored(text, more) {
    const desk = reviewer(w, analyst, (await (await upload(text, more)).accept()).id);
    const confirm = async (questions) =>
      desk.must('POST', '/scoring/confirm', { digest: (await desk.get('/scoring')).digest, questions });
    return { ...desk, confirm };
  }
  return { w, pat, analyst, start, upload, scored };
}
