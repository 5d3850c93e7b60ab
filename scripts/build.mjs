// Builds dist/: generated code, the compiled source, the scripts that run in a browser, the reports' fonts and the shipped banks.
import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { bundleBrowserScripts } from './browser-scripts.mjs';
import { copyFonts } from './fonts.mjs';
import { generate } from './generate.mjs';
import { bundleScoreCommand, prebuildBanks } from './quick-start.mjs';

rmSync('dist', { recursive: true, force: true });
await generate();

const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);
chmodSync('dist/cli/main.js', 0o755);
bundleBrowserScripts();
copyFonts();
await prebuildBanks();
await bundleScoreCommand();
