// Builds dist/: generated code, the compiled source, the script that runs in the browser, and the reports' fonts.
import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { copyFonts } from './fonts.mjs';
import { bundleFormScript } from './form-script.mjs';
import { generate } from './generate.mjs';

rmSync('dist', { recursive: true, force: true });
await generate();

const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);
chmodSync('dist/cli/main.js', 0o755);
bundleFormScript();
copyFonts();
