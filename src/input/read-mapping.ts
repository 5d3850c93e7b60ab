import type { Mapping } from '../generated/mapping.js';
import { readUserYaml } from './buyer-files.js';
import { checkUserFile } from './check-shape.js';

/** Reads the file of `--mapping`, in YAML or JSON. Without one, everything is proposed. */
export const readMapping = (path: string | undefined): Mapping =>
  path === undefined ? {} : checkUserFile('mapping', readUserYaml(path));
