import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { clientOf } from '../../support/client.js';
import { ROOT } from '../../support/files.js';
import { onEachDatabase } from '../../support/workspace.js';
import { invited, PROOF, savedIn, sitting } from './sitting.js';

const SERVER = `
  import { pino } from 'pino';
  import { startServer } from './dist/web/start.js';
  const { place, now } = JSON.parse(process.argv[1]);
  const log = pino({ enabled: false });
  console.log((await startServer({ ...place, host: '127.0.0.1', port: 0, env: {}, log, now: () => now })).url);`;

onEachDatabase('a server that is killed', (open) => {
  it('has kept every save that it acknowledged, each with its entry in the audit log', async () => {
    const first = await open({ keep: true });
    const { id, visitor, edits } = await invited(first);
    let [{ version }] = await edits({ controls: {} });
    await first.close();

    const { place } = first;
    const args = ['--input-type=module', '-e', SERVER, JSON.stringify({ place, now: first.workspace.now() })];
    const server = spawn(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'] });
    onTestFinished(() => server.kill('SIGKILL'));
    const [url] = await once(server.stdout, 'data');
    const vera = sitting(clientOf(String(url).trim(), visitor.cookies), id);
    const [{ sha256 }] = (await vera.files({ question: 'audit', file: PROOF })).json.evidence;
    const save = (number) => vera.send([{ id: 'controls', entry: { value: `Save ${number}` }, version }]);
    for (let number = 1; number <= 10; number += 1) [{ version }] = (await save(number)).json.versions;
    const interrupted = save(11).catch(() => undefined);
    server.kill('SIGKILL');
    const [, [, signal]] = await Promise.all([interrupted, once(server, 'exit')]);
    expect(signal).toBe('SIGKILL');

    const second = await open({ place });
    const { value } = (await savedIn(second, id)).controls;
    expect(value).toMatch(/^Save 1[01]$/);
    const entries = await second.db.selectFrom('audit').selectAll().where('event', '=', 'answers.saved').execute();
    expect(`Save ${entries.filter(({ detail }) => detail.includes('controls')).length}`).toBe(value);
    expect((await clientOf(second.url, visitor.cookies).get(`/portal/${id}/files/${sha256}`)).bytes).toEqual(
      PROOF.content,
    );
  });
});
