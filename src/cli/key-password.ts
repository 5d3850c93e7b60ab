import { createInterface } from 'node:readline';
import { refuse } from '../base/diagnostic.js';

const VARIABLE = 'VENDORVET_KEY_PASSWORD';

/** From the environment, or typed unseen. It is never a flag, since other users of a machine can read those. */
export async function keyPassword(file: string): Promise<string> {
  const given = process.env[VARIABLE];
  if (given !== undefined) return given;
  const missing = () =>
    refuse('usage', { file }, `This key needs its password. Set ${VARIABLE}, or type it when asked in a terminal.`);
  if (!process.stdin.isTTY) missing();

  // With a terminal and no output, readline turns the echo off and shows nothing itself.
  const lines = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(`Password of ${file}: `);
  const typed = await new Promise<string | undefined>((resolve) =>
    lines.once('line', resolve).once('close', () => resolve(undefined)),
  );
  lines.close();
  process.stderr.write('\n');
  return typed ?? missing();
}
