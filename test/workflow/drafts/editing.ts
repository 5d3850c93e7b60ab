import { strToU8 } from 'fflate';
import { getDraftFiles, writeDraftFile } from '../../../src/workflow/drafts/files.js';
import { startBankDraft, uploadBankDraft } from '../../../src/workflow/drafts/start.js';
import { publishDraft } from '../../../src/workflow/publishing/publish.js';

export const RATINGS = 'rating good from 50 passes\nrating poor from 0\n';

export const smallBank = (id = 'own') => ({
  'bank.yaml': `# Ours.
format: 1
id: ${id}
version: "1.0.0"
title: Our own
sections:
  - id: all
    title: All
    questions:
      - id: mfa
        type: yes_no
        text: Do you require MFA?
      - id: logs
        type: choice
        text: How long are logs kept?
        options:
          - { id: year, label: A year }
          - { id: never, label: Not at all }
`,
  'scoring.rules': `score mfa weight 2: yes = 10, no = 0\nscore logs: year = 10, never = 0\n\n${RATINGS}`,
});

export const asUploads = (files) => Object.entries(files).map(([name, text]) => ({ name, content: strToU8(text) }));

/** What one user does with one draft. */
export function editorOf(user, draft_id) {
  const read = () => user.do(getDraftFiles, { draft_id });
  return {
    draft_id,
    read,
    do: (operation, input) => user.do(operation, { draft_id, ...input }),
    /** Replaces some text, in the files as they are or as they were `seen`. */
    async replace(path, from, to, seen, more) {
      const { revision, files } = seen ?? (await read());
      return user.do(writeDraftFile, { draft_id, revision, path, text: files[path].replace(from, to), ...more });
    },
    publish: async (input) => user.do(publishDraft, { draft_id, revision: (await read()).revision, ...input }),
  };
}

export const uploaded = async (user, files) =>
  editorOf(user, (await user.do(uploadBankDraft, { files: asUploads(files) })).id);

export const nextVersionOf = async (user, bank_id) =>
  editorOf(user, (await user.do(startBankDraft, { from: 'next_version', bank_id })).id);

const SUBJECTS = ['laptops', 'servers', 'databases', 'backups', 'source code', 'logs', 'support tickets', 'test data'];
const CONTROLS = [
  'encrypt all',
  'keep an inventory of',
  'restrict access to',
  'monitor access to',
  'name an owner for',
];

/** A questionnaire of 40 questions in two sections, with weights from 1 to 3. Questions 4 and 31 are knock-outs. */
export const QUESTIONNAIRE = [
  ['Ref', 'Section', 'Question', 'Answer', 'Expected answer', 'Weight', 'Knock-out'],
  ...CONTROLS.flatMap((control) => SUBJECTS.map((subject) => `Do you ${control} ${subject}?`)).map((text, index) => [
    `Q-${index + 1}`,
    index < 20 ? 'Protection' : 'Oversight',
    text,
    null,
    'Yes',
    1 + (index % 3),
    index === 3 || index === 30 ? 'Yes' : null,
  ]),
];
