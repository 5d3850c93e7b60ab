// Gives a draft its version, and each bank that includes it a new one. It runs on a worker thread.
import { type Bank, sourcesIn } from '../../bank/bank.js';
import { type BankChange, compareBanks, reusesIds } from '../../bank/changes/compare.js';
import { nextVersion } from '../../bank/changes/versions.js';
import { withHeading } from '../../bank/edit/heading.js';
import { withIncludedVersions } from '../../bank/edit/included-versions.js';
import { toStoredBank } from '../../bank/stored-bank.js';
import { type Diagnostic, InputError, isError } from '../../base/diagnostic.js';
import { checkDraftFiles, type IncludableBanks } from '../drafts/check-work.js';
import type { DraftFolder } from '../drafts/draft.js';
import { runFolderTests, type TestsOutcome } from '../drafts/tests/suite.js';

/** What has been published under one id. */
export interface PublishedVersions {
  readonly latest?: Bank;
  readonly taken: readonly string[];
  /** The earlier versions that `latest` replaces, as far as the workspace has them. */
  readonly replaced: readonly Bank[];
}

export interface VersionChoice {
  readonly version?: string;
  /** Whether answers to the latest version mean the same in the new one. */
  readonly replaces?: boolean;
}

/** A bank as it would be published. */
export interface NewVersion {
  readonly bank: Bank;
  readonly folder: DraftFolder;
  /** From the latest version, if there is one. */
  readonly changes: readonly BankChange[];
  /** Its author gave it a version that is free, and so has also had the say on `replaces`. */
  readonly isAuthorsOwn: boolean;
  readonly tests: TestsOutcome;
}

function built(folder: DraftFolder, banks: IncludableBanks): Bank {
  const { bank, diagnostics } = checkDraftFiles(folder.files, banks);
  if (!bank) throw new InputError(diagnostics.filter(isError));
  return bank;
}

function headingFor(draft: Bank, changes: readonly BankChange[], published: PublishedVersions, choice: VersionChoice) {
  const { latest, taken, replaced } = published;
  const isAuthorsOwn = !taken.includes(draft.version);
  const version = choice.version ?? (isAuthorsOwn ? draft.version : nextVersion(latest?.version ?? '', changes, taken));
  if (!latest) return { version };
  const written = draft.replaces.includes(latest.version);
  const replaces = choice.replaces ?? (isAuthorsOwn ? written : changes.every(({ meaning }) => !meaning));
  if (isAuthorsOwn && replaces === written) return { version };
  const isSound = (earlier: string) =>
    !replaced.some((old) => old.version === earlier && reusesIds(old, latest, draft));
  return { version, replaces: replaces ? [...latest.replaces.filter(isSound), latest.version] : undefined };
}

export async function newVersionOf(
  draft: DraftFolder,
  banks: IncludableBanks,
  published: PublishedVersions,
  choice: VersionChoice,
): Promise<NewVersion> {
  const asWritten = built(draft, banks);
  const changes = published.latest ? compareBanks(published.latest, asWritten) : [];
  const folder = { ...draft, files: withHeading(draft.files, headingFor(asWritten, changes, published, choice)) };
  const bank = folder.files['bank.yaml'] === draft.files['bank.yaml'] ? asWritten : built(folder, banks);
  const isAuthorsOwn = !published.taken.includes(asWritten.version);
  return { bank, folder, changes, isAuthorsOwn, tests: await runFolderTests(bank, folder) };
}

/**
 * The next version of a bank that includes some of `newer`, or the errors that it would have. Whatever else it includes
 * stays at the version that it has, so that nothing changes which the admin has not seen.
 */
export async function includerVersionOf(
  { files, binaries }: DraftFolder,
  published: PublishedVersions & { readonly latest: Bank },
  newer: readonly Bank[],
  keepsMeaning: boolean,
): Promise<NewVersion | { readonly errors: readonly Diagnostic[] }> {
  const included = [...sourcesIn(published.latest).slice(1).reverse(), ...newer];
  const banks = Object.fromEntries(included.map((bank) => [bank.id, toStoredBank(bank)]));
  // A copy of the older version that came in the includer's own upload would hide the new one.
  const own = Object.entries(files).filter(([path]) => !newer.some(({ id }) => path.startsWith(`../${id}/`)));
  try {
    const versions = Object.fromEntries(newer.map(({ id, version }) => [id, version]));
    const folder = { files: withIncludedVersions(Object.fromEntries(own), versions), binaries };
    return await newVersionOf(folder, banks, published, { replaces: keepsMeaning });
  } catch (error) {
    if (error instanceof InputError) return { errors: error.diagnostics };
    throw error;
  }
}
