import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Starts a server with a heap of 512 MB, in a process that measures how long its main thread is held. */
export async function startWatchedServer(place, { cookie, tokens }) {
  const child = fork(new URL('watched-process.mjs', import.meta.url), [JSON.stringify(place)], {
    execArgv: ['--max-old-space-size=512', '--heap-growing-percent=50'],
  });
  const ended = once(child, 'exit');
  const failure = ended.then(() => Promise.reject(new Error('The server has ended')));
  failure.catch(() => undefined);
  const reply = async () => (await Promise.race([once(child, 'message'), failure]))[0];
  const tell = (message) => child.send(message) && reply();
  const { url } = await reply();

  async function request(path, options) {
    const response = await fetch(url + path, { redirect: 'manual', ...options });
    return { status: response.status, text: await response.text() };
  }
  return {
    url,
    page: (path) => request(path, { headers: { cookie } }),
    api: (role, method, path, body) =>
      request(path, {
        method,
        headers: { authorization: `Bearer ${tokens[role]}`, ...(body && { 'content-type': 'application/json' }) },
        body: body && JSON.stringify(body),
      }),
    /** What `work` gives, with the longest hold, the time and the CPU time in milliseconds, and the peak memory in MB. */
    async watch(work) {
      const before = await tell({});
      const start = performance.now();
      const output = await work();
      const elapsed = performance.now() - start;
      const { longest, cpu, peak } = await tell({});
      return { ...output, hold: Math.max(longest, output?.longest ?? 0), elapsed, cpu: cpu - before.cpu, peak };
    },
    runJob: (job) => tell({ job }),
    passDays: (days) => tell({ days }),
    stop: () => child.kill() && ended,
  };
}
