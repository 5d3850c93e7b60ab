// Bundles the script that runs inside an HTML form, with the licences of the libraries that it contains.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

export function bundleFormScript() {
  const { outputFiles, metafile } = buildSync({
    entryPoints: ['src/forms/browser/main.ts'],
    bundle: true,
    minify: true,
    target: 'es2022',
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  const libraries = new Set(
    Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const licences = [...libraries].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
  });
  rmSync('dist/forms/browser', { recursive: true });
  writeFileSync('dist/forms/form-script.js', `${outputFiles[0].text}/*\n${licences.join('\n').replaceAll('\r', '')}*/`);
}
