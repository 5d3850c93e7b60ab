import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { refuse } from '../base/diagnostic.js';

/** Under the 30 seconds after which most supervisors kill a process. */
const GRACE_MILLISECONDS = 25_000;

const NOT_HERE = 'This is not an address of this machine. Give --host one that is, or 0.0.0.0 for all.';
const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'Another program is using this port. Stop it, or choose another with --port.',
  EACCES: 'This user may not use this port. Choose one above 1023 with --port, and put a proxy in front.',
  EADDRNOTAVAIL: NOT_HERE,
  EAFNOSUPPORT: NOT_HERE,
  EAI_AGAIN: NOT_HERE,
  EINVAL: NOT_HERE,
  ENOTFOUND: NOT_HERE,
};

export const isEveryAddress = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** Returns where it listens, and a function that stops it once the requests in flight have been answered. */
export async function listen(app: FastifyInstance, host: string, port: number) {
  const inUrl = isIPv6(host) ? `[${host}]` : host;
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  try {
    await app.listen({ host, port });
  } catch (error) {
    const cause = CAUSES[String(error instanceof Error && 'code' in error && error.code)];
    if (!cause) throw error;
    refuse('cannot-listen', { file: `${inUrl}:${port}` }, cause);
  }

  // Node closes only what is idle at the first moment, and never the spare connections that browsers open.
  function closeIdle(): void {
    app.server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  return {
    url: `http://${isEveryAddress(host) ? 'localhost' : inUrl}:${(app.server.address() as AddressInfo).port}`,
    async stop(): Promise<void> {
      const sweeping = setInterval(closeIdle, 50);
      const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE_MILLISECONDS);
      await app.close();
      clearInterval(sweeping);
      clearTimeout(deadline);
    },
  };
}
