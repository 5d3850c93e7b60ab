import { dirname, isAbsolute, join } from 'node:path';
import { refuse } from '../base/diagnostic.js';
import { isRecord } from '../base/read-value.js';
import type { ReportSettingsFile } from '../generated/report-settings.js';
import { readUserYaml } from '../input/buyer-files.js';
import { checkShape, checkUserFile } from '../input/check-shape.js';
import { checkedLogo, readLogo } from './logo.js';
import { ACCENT, mixColour, PAPERS } from './styles.js';

/** The buyer's settings, checked and with their files read. */
export interface ReportTheme {
  readonly name?: string;
  readonly logo?: Buffer;
  readonly contractReference?: string;
  readonly marking?: string;
  /** Dark enough to read on white. */
  readonly accent: string;
  readonly paper: readonly [width: number, height: number];
}

/** Reads a settings file, and makes its paths independent of where it lies. */
export function readSettings(file: string): ReportSettingsFile {
  const yaml = readUserYaml(file);
  if (isRecord(yaml.data) && yaml.data.colour === null) {
    const message = 'The colour is empty, since YAML takes a bare # to start a comment. Put it in double quotes.';
    refuse('wrong-value', yaml.locate(['colour'], 'key'), message);
  }
  const settings = checkUserFile('reportSettings', yaml);
  const beside = (path?: string) =>
    path === undefined || isAbsolute(path) ? path : join(dirname(file), path.trim().replaceAll('\\', '/'));
  return { ...settings, logo: beside(settings.logo), templates: beside(settings.templates) };
}

/** As WCAG 2 defines it. */
function contrastWithWhite(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [...Buffer.from(colour.slice(1), 'hex')]
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

function legibleColour(written: string): string {
  const digits = written.replace('#', '');
  let colour = `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  while (contrastWithWhite(colour) < 4.5) colour = mixColour(colour, 0.95, 0);
  return colour;
}

export function reportTheme(settings: ReportSettingsFile, logoBytes?: Uint8Array): ReportTheme {
  const {
    name,
    logo,
    colour = ACCENT,
    contract_reference,
    marking,
    paper = 'a4',
  } = checkShape('reportSettings', settings);
  const fromFile = () => (logo === undefined ? undefined : readLogo(logo));
  return {
    name: name?.trim(),
    contractReference: contract_reference?.trim(),
    marking: marking?.trim(),
    logo: logoBytes ? checkedLogo(logoBytes, 'logo') : fromFile(),
    accent: legibleColour(colour),
    paper: PAPERS[paper],
  };
}
