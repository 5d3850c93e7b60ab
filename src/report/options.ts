import type { ApprovalFile } from '../generated/approval.js';
import type { ReportSettingsFile } from '../generated/report-settings.js';
import type { Filing } from './filing.js';

export const COPIES = ['internal', 'decision', 'vendor'] as const;
export type Copy = (typeof COPIES)[number];

export interface Signing {
  /** The bytes of a PKCS #12 file with an RSA or ECDSA key and its certificate. */
  readonly key: Uint8Array;
  readonly password: string;
  /** An RFC 3161 timestamp authority. It is sent a digest of the signature, and nothing else. */
  readonly timestampUrl?: string;
}

/** What a report takes beside the options of `score`. */
export interface ReportOptions {
  /** `internal`, the full report, unless given. `decision` is its first page and one more. */
  readonly copy?: Copy;
  readonly approval?: Readonly<ApprovalFile>;
  /** Its paths are from the working folder. */
  readonly settings?: Readonly<ReportSettingsFile>;
  readonly sign?: Signing;
}

/** What a workspace gives, which has no files. It is no part of the library. */
export interface WorkspaceOptions extends Pick<ReportOptions, 'settings' | 'sign'> {
  /** A PNG or JPEG, in place of the one that the settings name. */
  readonly logo?: Uint8Array;
  readonly filing?: Filing;
  /** What a draft, which has no filing, must say beyond its inputs. It is printed, and is in no figure or attachment. */
  readonly draft?: Pick<Filing, 'providers' | 'scoring_from_file'> & { readonly blockers: readonly string[] };
}
