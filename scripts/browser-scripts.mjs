// Bundles the scripts that run in a browser, each with the licences of the libraries that it contains.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** The licences of the libraries in a bundle, as a comment. */
export function licencesIn(metafile) {
  const libraries = new Set(
    Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const licences = [...libraries].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
  });
  return `/*\n${licences.join('\n').replaceAll('\r', '')}*/`;
}

function bundle(entry, outfile) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: 'es2022',
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  writeFileSync(outfile, outputFiles[0].text + licencesIn(metafile));
}

export function bundleBrowserScripts() {
  bundle('src/forms/browser/main.ts', 'dist/forms/form-script.js');
  mkdirSync('dist/web/scripts');
  // Each file at the top of this folder is a script of the server's pages.
  const names = existsSync('src/web/browser') ? readdirSync('src/web/browser') : [];
  for (const name of names.filter((each) => each.endsWith('.ts'))) {
    bundle(`src/web/browser/${name}`, `dist/web/scripts/${name.replace(/ts$/, 'js')}`);
  }
  for (const folder of ['dist/forms/browser', 'dist/web/browser']) rmSync(folder, { recursive: true, force: true });
}
