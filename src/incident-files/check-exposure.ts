import type { Diagnostic } from '../base/diagnostic.js';
import { LIMITS } from '../base/limits.js';
import type { Mapping } from '../generated/mapping.js';
import type { NamesFile } from '../generated/names.js';
import { countOutcomes, type ExposureOutcome, type ExposureRecord, exposureOf } from '../incident/exposure.js';
import { checkShape } from '../input/check-shape.js';
import { originOf } from '../input/origin.js';
import { readBytes } from '../input/read-file.js';
import { readAdvisory } from './read-incident.js';
import { namesWith } from './read-names.js';
import { readUsage } from './read-usage.js';

/** As in `exposure --json`. */
export interface Exposure {
  readonly records: readonly ExposureRecord[];
  readonly counts: Readonly<Record<ExposureOutcome, number>>;
  readonly warnings: readonly Diagnostic[];
}

export async function checkUsageFile(name: string, file: string, own: NamesFile, mapping: Mapping): Promise<Exposure> {
  const advisory = readAdvisory(name);
  const warnings = [...originOf(advisory).warnings];
  const names = namesWith([checkShape('names', own)], warnings);
  const usage = await readUsage(readBytes(file, LIMITS.workbookBytes), file, warnings, checkShape('mapping', mapping));
  const records = exposureOf({ ...advisory, names }, usage);
  return { records, counts: countOutcomes(records), warnings };
}
