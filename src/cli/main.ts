#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { packaged } from '../input/packaged.js';
import { InputError } from '../language/diagnostic.js';
import { EXIT, printDiagnostics } from './terminal.js';

const BANK = 'a folder, or the id of a shipped bank';

/** Loads a command only when it runs, so that each pays for its own dependencies alone. */
function run<Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<number> }>) {
  return async (...args: unknown[]) => {
    process.exitCode = await (await load()).run(...(args as Args));
  };
}

const program = new Command('vendorvet')
  .description('Ask vendors the right questions, score their answers by readable rules, and file the result.')
  .version(JSON.parse(readFileSync(packaged('package.json'), 'utf8')).version)
  .exitOverride();

const withInputs = (command: Command): Command =>
  command
    .option('--context <file>', "the buyer's facts about the purchase")
    .option('--review <file>', "the analyst's decisions")
    .option('--as-of <date>', 'the day of the assessment, as YYYY-MM-DD (default: today in UTC)');

const assessing = (name: string, description: string): Command =>
  withInputs(program.command(name).description(description))
    .argument('<bank>', BANK)
    .argument('<response>', 'the file that came back')
    .option('--match-by-id', 'accept a response to another version of the bank')
    .option('--json', 'print JSON');

program
  .command('check')
  .description('find every problem in banks')
  .argument('<bank...>', BANK)
  .option('--json', 'print JSON')
  .action(run(() => import('./check.js')));

program
  .command('form')
  .description('write the form that a vendor fills in')
  .argument('<bank>', BANK)
  .requiredOption('--out <file>', 'the file to write, ending in .html')
  .option('--context <file>', "the buyer's facts, which leave out what is not in scope; the form never holds them")
  .option('--vendor <name>', 'the company that is asked')
  .option('--service <name>', 'the thing bought from it')
  .option('--prefill <response>', 'propose these answers, which count only once the vendor confirms them')
  .action(run(() => import('./form.js')));

assessing('score', 'score a response and explain the result')
  .option('--require-pass', 'exit with 1 unless it passes with no blocker')
  .action(run(() => import('./score.js')));

assessing('report', 'score a response and write the assessment as a PDF')
  .requiredOption('--out <file>', 'the .pdf file to write')
  .option('--require-pass', 'exit with 1 unless it passes with no blocker')
  .action(run(() => import('./report.js')));

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? undefined : EXIT.unusable),
);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.unusable;
  if (error instanceof InputError) printDiagnostics(error.diagnostics);
  else if (!(error instanceof CommanderError)) {
    const detail = process.env.VENDORVET_DEBUG && error instanceof Error ? error.stack : String(error);
    process.stderr.write(`vendorvet failed through a fault of its own: ${detail}\nVENDORVET_DEBUG=1 shows where.\n`);
  }
}
