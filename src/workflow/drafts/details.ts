import { choice, line, text } from '../kernel/fields.js';
import { offThread } from '../kernel/off-thread.js';
import { checkDraft } from './check.js';
import { draftEdit } from './edit.js';

export const describeDraft = draftEdit({
  name: 'bank_draft.describe',
  summary: "Sets a draft's title and introduction, and who answers it.",
  input: {
    title: line('a title'),
    description: text('an introduction', 4000).nullable(),
    respondent: choice('who answers', ['vendor', 'buyer']),
  },
  async edit(files, { title, description, respondent }, reader) {
    const { heading } = await checkDraft(reader, { files });
    const changes = {
      title,
      description: description ?? undefined,
      ...(respondent !== heading.respondent && { respondent }),
    };
    return { files: await offThread(reader, 'withHeading', files, changes), summary: "Changed the bank's details" };
  },
});
