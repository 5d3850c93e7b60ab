// Copies the fonts that reports use, with their licences. Their packages hold every weight, so they are not shipped.
import { copyFileSync, mkdirSync } from 'node:fs';
import { basename } from 'node:path';

const noto = (name, family) => [`@expo-google-fonts/${name}`, 'LICENSE_FONT', `400Regular/${family}_400Regular.ttf`];

const PACKAGES = [
  ['source-sans', 'LICENSE.md', 'TTF/SourceSans3-Regular.ttf', 'TTF/SourceSans3-Semibold.ttf'],
  ['dejavu-fonts-ttf', 'LICENSE', 'ttf/DejaVuSans.ttf'],
  noto('noto-sans-sc', 'NotoSansSC'),
  noto('noto-sans-kr', 'NotoSansKR'),
  noto('noto-sans-hebrew', 'NotoSansHebrew'),
  noto('noto-sans-devanagari', 'NotoSansDevanagari'),
  noto('noto-sans-thai', 'NotoSansThai'),
  noto('noto-emoji', 'NotoEmoji'),
];

export function copyFonts() {
  mkdirSync('dist/fonts', { recursive: true });
  for (const [name, licence, ...fonts] of PACKAGES) {
    copyFileSync(`node_modules/${name}/${licence}`, `dist/fonts/${basename(name)}.LICENSE.txt`);
    for (const font of fonts) copyFileSync(`node_modules/${name}/${font}`, `dist/fonts/${basename(font)}`);
  }
}
