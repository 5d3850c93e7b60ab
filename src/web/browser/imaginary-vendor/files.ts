import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Answers } from '../../../forms/answers.js';
import type { Attachments } from '../../../forms/browser/question-card.js';
import { joinListings, listingKey } from '../../../forms/listings.js';
import { element } from '../typing/notes.js';

/** A test counts a file that is listed as received, so no file is read or sent. Its digest is that of its name. */
export const listedFiles = (answers: Answers): Attachments => ({
  async attach(id, { name }) {
    const file = { name, sha256: bytesToHex(sha256(name)) };
    answers.change(id, { evidence: joinListings(answers.entry(id).evidence, [file]) });
    return undefined;
  },
  async detach(id, key) {
    answers.change(id, { evidence: answers.entry(id).evidence?.filter((file) => listingKey(file) !== key) });
    return undefined;
  },
  show(id, list) {
    const items = (answers.entry(id).evidence ?? []).map((file) => {
      const remove = element('button', 'link', 'Remove ', element('span', 'unseen', file.name));
      Object.assign(remove.dataset, { action: 'detach', file: listingKey(file) });
      return element('li', '', element('bdi', '', file.name), ' ', remove);
    });
    list.replaceChildren(...items);
  },
});
