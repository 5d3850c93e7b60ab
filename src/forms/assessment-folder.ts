import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { refuse } from '../base/diagnostic.js';
import { listOf, quote } from '../base/words.js';
import { readContext, readReview } from '../input/buyer-files.js';
import { fileErrorCause } from '../input/read-file.js';
import type { Example } from '../scoring/bank-tests.js';
import { type ReadOptions, readResponse } from './read-response.js';

/** The files of one assessment on disk. */
export interface AssessmentFiles {
  readonly response: string;
  /** The folder `evidence` beside it, which is where a response's zip keeps its files. */
  readonly evidence?: string;
  read(options?: ReadOptions): Promise<Example>;
}

const RESPONSE_ENDING = /\.(ya?ml|json|zip|vendorvet|xlsx|csv)$/i;
const OTHER_FILES = /^(context|review|approval|bank|tests|clauses)\.(ya?ml|json)$/i;

/** As in `acme-response.zip` and `acme-context.yaml`. */
const PREFIXED_RESPONSE = /^(.+[-_. ])response\.\w+$/i;

/** The names among `files` that, after `prefix`, are those of the buyer's files. */
const othersAfter = (prefix: string, files: readonly string[]): string[] =>
  files.filter((name) => name.startsWith(prefix) && OTHER_FILES.test(name.slice(prefix.length)));

/** Hidden files, and the lock files of office programs, are nobody's response. */
const isHidden = (name: string): boolean => /^(\.|~\$)/.test(name);

function listing(folder: string) {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isHidden(name));
    const names = (isFolder: boolean) =>
      entries
        .filter((entry) => entry.isDirectory() === isFolder)
        .map(({ name }) => name)
        .sort();
    return { files: names(false), folders: names(true) };
  } catch (error) {
    return refuse('unreadable-file', { file: folder }, fileErrorCause(error));
  }
}

const prefixOf = (name: string): string => PREFIXED_RESPONSE.exec(name)?.[1] ?? '';

function responsesAmong(files: readonly string[]): string[] {
  const readable = files.filter((name) => RESPONSE_ENDING.test(name));
  const prefixes = [...new Set(['', ...readable.map(prefixOf)])];
  const others = new Set(prefixes.flatMap((prefix) => othersAfter(prefix, files)));
  const candidates = readable.filter((name) => !others.has(name));
  const isOneAssessment = candidates.some((name) => /^response\.\w+$/i.test(name));
  return isOneAssessment ? candidates.filter((name) => /response/i.test(name)) : candidates;
}

interface FolderContents {
  readonly folder: string;
  readonly files: readonly string[];
  readonly responses: readonly string[];
}

/** The context or review with a response's prefix, else the one with none. Only a context may serve several responses. */
function buyerFile(stem: 'context' | 'review', prefix: string, contents: FolderContents): string | undefined {
  const { folder, files, responses } = contents;
  const found = othersAfter(prefix, files).filter((name) => name.slice(prefix.length).toLowerCase().startsWith(stem));
  if (found.length === 0) return prefix ? buyerFile(stem, '', contents) : undefined;
  const sharing = prefix ? responses.filter((name) => prefixOf(name) === prefix) : responses;
  const unclear = found.length > 1 ? found : stem === 'review' && sharing.length > 1 ? sharing : [];
  if (unclear.length > 0) {
    const message = `It is not clear which of ${listOf(unclear.map(quote), 'and')} belongs to which. Give each assessment its own folder.`;
    refuse('unreadable-file', { file: folder }, message);
  }
  return found[0] && join(folder, found[0]);
}

/**
 * The assessments in a folder and those under it: every file of a response's type, with the `context` and `review`
 * beside it. Next to a file called `response`, those without that word in their name are taken for its attachments.
 */
export function* assessmentsIn(folder: string): Generator<AssessmentFiles> {
  const { files, folders } = listing(folder);
  const responses = responsesAmong(files);
  const beside = (stem: 'context' | 'review', prefix: string) => buyerFile(stem, prefix, { folder, files, responses });
  for (const name of responses) {
    const response = join(folder, name);
    const read = async (options?: ReadOptions): Promise<Example> => {
      const context = beside('context', prefixOf(name));
      const review = beside('review', prefixOf(name));
      return {
        response: await readResponse(response, options),
        context: context ? await readContext(context) : undefined,
        review: review ? await readReview(review) : undefined,
      };
    };
    yield { response, evidence: folders.includes('evidence') ? join(folder, 'evidence') : undefined, read };
  }
  for (const name of folders.filter((inner) => inner !== 'evidence')) yield* assessmentsIn(join(folder, name));
}

export const foldersIn = (folder: string): string[] => listing(folder).folders;

const refuseNotOne = (folder: string): never =>
  refuse('unreadable-file', { file: folder }, 'This folder must hold exactly one response, such as response.yaml.');

/** The one assessment in a folder, such as an example of a bank. */
export async function readAssessment(folder: string): Promise<Example> {
  const [assessment, other] = assessmentsIn(folder);
  if (assessment && !other) return assessment.read();
  return refuseNotOne(folder);
}

/** The same for a folder that is not on disk. `files` names the files directly in it. */
export function filesOfAssessment(folder: string, files: readonly string[]) {
  const responses = responsesAmong(files.filter((name) => !isHidden(name)));
  const [name, other] = responses;
  if (name === undefined || other !== undefined) return refuseNotOne(folder);
  const beside = (stem: 'context' | 'review') => {
    const path = buyerFile(stem, prefixOf(name), { folder, files, responses });
    return path && basename(path);
  };
  return { response: name, context: beside('context'), review: beside('review') };
}
