import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ROOT, vendorvetOnThread } from './files.js';

/** The environment of a command that uses a place, and none of the settings of whoever runs the tests. */
export const envFor = (place, more = {}) => ({ PATH: process.env.PATH, DATABASE_URL: place.databaseUrl, ...more });

/** Runs `vendorvet admin` to its end. The test's own servers stand still meanwhile; use `launch` where they must not. */
export const runAdmin = (args, place, env) =>
  vendorvetOnThread(['admin', ...args, '--data', place.data], { env: envFor(place, env) });

/** Starts the built command. `ended` gives its status and all that it printed. It is killed when the test ends. */
export function launch(args, place, env) {
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli/main.js'), ...args, '--data', place.data], {
    env: envFor(place, env),
  });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) {
    child[name].on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop('SIGKILL'));
  return { child, output, ended, stop };
}

/** `vendorvet serve` in a process of its own, on a free port, once it is ready. */
export async function serve(place, { args = [], env } = {}) {
  const server = launch(['serve', '--port', '0', ...args], place, env);
  await new Promise((resolve, reject) => {
    server.child.stdout.on('data', () => server.output.stdout.includes('Ctrl-C') && resolve());
    server.ended.then(({ stderr }) => reject(new Error(`It did not start: ${stderr}`)));
  });
  return { ...server, url: /http:\/\/127\.0\.0\.1:\d+/.exec(server.output.stdout)[0] };
}
