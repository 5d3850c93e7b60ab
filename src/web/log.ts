import { type DestinationStream, type Logger, pino } from 'pino';

/** The properties of a driver's error that are safe to log, because they quote no value. */
const FACTS = ['code', 'syscall', 'table', 'column', 'constraint', 'routine', 'responseCode'];
const MOST_CAUSES = 3;

/** An error's kind and place. Never its message: those of pg, nodemailer, zod and JSON.parse all quote values. */
function describe(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack = '', cause } = error;
  const frames = stack
    .replace(message, '')
    .split('\n')
    .filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line));
  const facts = Object.entries(error).filter(([key, value]) => FACTS.includes(key) && /^[\w-]{1,63}$/.test(`${value}`));
  return {
    type: name,
    ...Object.fromEntries(facts),
    stack: frames.map((line) => line.trim()),
    cause: cause !== undefined && depth < MOST_CAUSES ? describe(cause, depth + 1) : undefined,
  };
}

/** Lines of JSON, on standard error, that hold no secret, address or answer. */
export function createLog(level: string, destination: DestinationStream = process.stderr): Logger {
  const nothing = () => undefined;
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error) => describe(error), req: nothing, res: nothing },
      hooks: {
        logMethod(args, write) {
          const [facts, message] = typeof args[0] === 'string' ? [{}, args[0]] : args;
          // Given no message, pino would use the error's. Some of Fastify's own messages quote the URL.
          write.call(this, facts, (message ?? 'failed').replace(/(?<![\w:/])\/\S+/g, '…'));
        },
      },
    },
    destination,
  );
}
