// Servers whose clock is set from outside, so that days can pass. Forked, this file is one of them.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const SELF = fileURLToPath(import.meta.url);

if (process.argv[1] === SELF) {
  const { createLog } = await import('../../../dist/web/log.js');
  const { startServer } = await import('../../../dist/web/start.js');
  let ahead = 0;
  let sent = 0;
  const log = createLog('info', { write: (line) => line.includes('"mail sent"') && sent++ });
  const now = () => new Date(Date.now() + ahead).toISOString();
  const server = await startServer({ ...JSON.parse(process.argv[2]), host: '127.0.0.1', port: 0, env: {}, log, now });
  process.on('message', async (milliseconds) => {
    [ahead, sent] = [milliseconds, 0];
    await server.tick();
    process.send(sent);
  });
  process.send(server.url);
}

/** `tick(ahead)` puts its clock that far ahead, runs its jobs, and gives the number of mails that it then sent. */
export async function serveClocked({ data, databaseUrl }, post) {
  const child = fork(SELF, [JSON.stringify({ data, databaseUrl, mailServer: post.server })]);
  const ended = once(child, 'exit');
  (await import('./rig.mjs')).atEnd(() => child.kill('SIGKILL') && ended);
  async function reply() {
    const [message] = await Promise.race([once(child, 'message'), ended.then(() => [new Error('The server ended')])]);
    if (message instanceof Error) throw message;
    return message;
  }
  return { url: await reply(), tick: (ahead) => child.send(ahead) && reply() };
}
