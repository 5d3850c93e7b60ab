// Does ahead of time what would otherwise be most of the time that `vendorvet score` takes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { build } from 'esbuild';
import { licencesIn } from './browser-scripts.mjs';

export async function prebuildBanks() {
  const { buildBank } = await import('../dist/bank/build-bank.js');
  const { diskFolder, findBank, shippedBankIds } = await import('../dist/bank/folder.js');
  const { prebuiltFile, serializeBank } = await import('../dist/bank/prebuilt.js');
  mkdirSync('dist/banks');
  for (const id of shippedBankIds()) {
    // A bank with errors does not stop the build, since `vendorvet check` is what explains them.
    const { bank } = buildBank(diskFolder(findBank(id)));
    if (bank) writeFileSync(prebuiltFile(id), serializeBank(bank));
  }
}

/** A class and a symbol of these are compared by identity, so the bundle must use the same ones as other modules. */
const SHARED = /\/(diagnostic|origin)\.js$/;

/** Joins the command's modules into one file. What it loads only on demand stays outside. */
export async function bundleScoreCommand() {
  const outfile = 'dist/cli/score.js';
  const leaveOutside = {
    name: 'leave-outside',
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\./ }, ({ path, kind, resolveDir }) => {
        const folder = resolveDir.replaceAll('\\', '/');
        const root = `${process.cwd().replaceAll('\\', '/')}/dist/`;
        if (!`${folder}/`.startsWith(root) || (kind !== 'dynamic-import' && !SHARED.test(path))) return undefined;
        return { path: `../${posix.relative(root, posix.join(folder, path))}`, external: true };
      }),
  };
  const { outputFiles, metafile } = await build({
    entryPoints: [outfile],
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
    plugins: [leaveOutside],
    platform: 'neutral',
    mainFields: ['module', 'main'],
    external: ['node:*'],
    legalComments: 'none',
  });
  writeFileSync(outfile, outputFiles[0].text + licencesIn(metafile));
}
