import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { folderWith, ROOT } from '../support/files.js';
import { freePort } from '../support/postgres.js';
import { describeWith, findProgram } from '../support/programs.js';
import { openWorkspace } from '../support/workspace.js';
import { seedSmall } from '../workflow/answering/sitting.js';

/** The manual's own configuration, with only its ports and folders changed. */
function configuration(folder, port, upstream) {
  const [, recipe] = /```nginx\n([^`]+)```/.exec(readFileSync(join(ROOT, 'docs/deploying.md'), 'utf8'));
  const site = recipe
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('http://127.0.0.1:3000', upstream)
    .replace(/\/etc\/ssl\/vendorvet|\/var\/log\/nginx/g, folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  return `daemon off; user ${userInfo().username}; pid nginx.pid; events {} http { ${temporary.join(' ')}\n${site} }`;
}

async function startProxy(port, upstream) {
  const folder = folderWith();
  const certificate = 'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out fullchain.pem -subj /CN=test';
  const options = { cwd: folder, stdio: 'ignore' };
  execFileSync('openssl', [...certificate.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], options);
  writeFileSync(join(folder, 'nginx.conf'), configuration(folder, port, upstream));
  const nginx = spawn(findProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'start.log'], options);
  const ended = once(nginx, 'close');
  const stop = () => {
    nginx.kill('SIGQUIT');
    return ended;
  };
  onTestFinished(stop);

  const origin = `https://127.0.0.1:${port}`;
  const ca = readFileSync(join(folder, 'fullchain.pem'));
  const cookies = [];
  async function send(path, fields) {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields ?? {})) form.append(name, value);
    const encoded = new Response(fields?.file ? form : new URLSearchParams(fields));
    const posted = fields && { origin, 'content-type': encoded.headers.get('content-type') };
    const headers = { cookie: cookies.map((line) => line.split(';')[0]).join('; '), ...posted };
    const body = Buffer.from(await encoded.arrayBuffer());
    const sending = request(new URL(path, origin), { method: fields ? 'POST' : 'GET', headers, ca, agent: false });
    const [response] = await once(sending.end(body), 'response');
    cookies.push(...(response.headers['set-cookie'] ?? []));
    return { status: response.statusCode, headers: response.headers, bytes: await buffer(response) };
  }
  await vi.waitFor(() => send('/healthz'), { timeout: 60_000 });
  return { send, cookies, stop, log: () => readFileSync(join(folder, 'vendorvet.log'), 'utf8') };
}

describeWith(['nginx', 'openssl'], "behind the manual's TLS proxy", () => {
  it('a vendor follows the mailed link and uploads a large file, and no log has the secret', async () => {
    const port = await freePort();
    const baseUrl = `https://127.0.0.1:${port}`;
    const w = await openWorkspace('sqlite', { baseUrl, trustProxy: 'loopback' });
    const { send, cookies, stop, log } = await startProxy(port, w.url);
    const { id } = await seedSmall(w);
    const [{ link }] = await w.mails();
    expect(link).toContain(`${baseUrl}/invitation/`);

    const landing = await send(link);
    expect(landing.headers['strict-transport-security']).toContain('max-age');
    const [, _csrf] = /name="_csrf" value="([^"]+)"/.exec(landing.bytes);
    expect((await send(link, { _csrf })).headers.location).toBe(`/portal/${id}`);
    expect(cookies).toHaveLength(2);
    for (const cookie of cookies) expect(cookie).toMatch(/^__Host-.*; Secure/);

    const content = Buffer.from('%PDF-1.7 '.padEnd(20_000_000, 'x'));
    const file = new File([content], 'audit.pdf');
    const { evidence } = JSON.parse((await send(`/portal/${id}/files`, { _csrf, question: 'audit', file })).bytes);
    expect((await send(`/portal/${id}/files/${evidence[0].sha256}`)).bytes.equals(content)).toBe(true);

    await stop();
    expect(log()).toContain('POST /invitation/SECRET 303');
    expect(log() + w.logs.join()).not.toContain(link.split('/').at(-1));
  });
});
