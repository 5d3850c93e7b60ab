#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { InputError } from '../base/diagnostic.js';
import { packaged } from '../input/packaged.js';
import { lazyCommand } from './lazy-command.js';
import { EXIT, printDiagnostics } from './terminal.js';
import { addWorkspaceCommands } from './workspace-commands.js';

const BANK = 'a folder, or the id of a shipped bank';
const AS_OF = ['--as-of <date>', 'the day of the assessment, as YYYY-MM-DD (default: today in UTC)'] as const;

const repeatable = (value: string, earlier: string[] = []) => [...earlier, value];

const EVIDENCE = [
  '--evidence <path>',
  "count a file, a folder or a zip as received evidence, beyond what is in the response's zip; may be repeated",
] as const;

const program = new Command('vendorvet')
  .description('Ask vendors the right questions, score their answers by readable rules, and file the result.')
  .version(JSON.parse(readFileSync(packaged('package.json'), 'utf8')).version)
  .exitOverride();

const review = () => new Option('--review <file>', "the analyst's decisions");

const withInputs = (command: Command, reviewOption = review()): Command =>
  command
    .option('--context <file>', "the buyer's facts about the purchase")
    .addOption(reviewOption)
    .option(...EVIDENCE, repeatable)
    .option(...AS_OF);

const assessing = (name: string, description: string, reviewOption?: Option): Command =>
  withInputs(program.command(name).description(description), reviewOption)
    .argument('<bank>', BANK)
    .argument('<response>', 'the file that came back')
    .option('--match-by-id', 'accept a response to another version of the bank')
    .option('--json', 'print JSON');

program
  .command('demo')
  .description('do the whole job on an example vendor')
  .option('--out <dir>', 'the folder to write to', 'vendorvet-demo')
  .action(lazyCommand(() => import('./demo.js')));

program
  .command('banks')
  .description('list the shipped banks')
  .option('--json', 'print JSON')
  .action(lazyCommand(() => import('./banks.js')));

program
  .command('init')
  .description('start a bank')
  .argument('<dir>', 'a new or empty folder, whose name becomes the id of the bank')
  .option('--from <bank>', 'start from a copy of this bank')
  .action(lazyCommand(() => import('./init.js')));

program
  .command('check')
  .description('find every problem in banks')
  .argument('<bank...>', BANK)
  .option('--json', 'print JSON')
  .action(lazyCommand(() => import('./check.js')));

program
  .command('test')
  .description("run banks' own tests, and list the rules that they leave uncovered")
  .argument('<bank...>', BANK)
  .option('--require-coverage', 'exit with 1 if a rule is left uncovered')
  .option('--json', 'print JSON')
  .action(lazyCommand(() => import('./test.js')));

program
  .command('form')
  .description('write the form that a vendor fills in')
  .argument('<bank>', BANK)
  .requiredOption('--out <file>', 'the file to write, ending in .html, .xlsx or .csv')
  .option('--context <file>', "the buyer's facts, which leave out what is not in scope; the form never holds them")
  .option('--vendor <name>', 'the company that is asked')
  .option('--service <name>', 'the thing bought from it')
  .option('--prefill <response>', 'propose these answers, which count only once the vendor confirms them')
  .action(lazyCommand(() => import('./form.js')));

assessing('score', 'score a response and explain the result')
  .option('--require-pass', 'exit with 1 unless it passes with no blocker')
  .action(lazyCommand(() => import('./score.js')));

assessing('decide', "add the analyst's decision to a review, which is made if need be", review().makeOptionMandatory())
  .argument('<action>', 'verify, confirm, correct, reject, grade, accept_not_applicable or waive')
  .argument('<subject>', "a question's id or code; to waive, a rule's id or title")
  .requiredOption('--reason <text>', 'why; it is printed in the report')
  .option('--by <name>', 'who decides')
  .option('--value <value>', 'to correct: the right value, as in a response; for a table, its rows in YAML')
  .option('--points <number>', 'to grade: 0 to 10')
  .option('--until <date>', 'to waive: the last day')
  .option('--date <date>', 'the day of the decision (default: today in UTC)')
  .option('--replace', 'take out the earlier decisions that this one repeats or contradicts')
  .action(lazyCommand(() => import('./decide.js')));

assessing('report', 'score a response and write the assessment as a PDF')
  .requiredOption('--out <file>', 'the .pdf file to write')
  .addOption(
    new Option('--copy <kind>', 'who it is for; decision has two pages (default: internal)').choices([
      'internal',
      'decision',
      'vendor',
    ]),
  )
  .option('--approval <file>', 'the decision of compliance on these inputs')
  .option('--annex <file>', 'also write the contract annex, as a .docx file')
  .option('--settings <file>', "the buyer's name, logo, colour, marking and wording")
  .addOption(new Option('--paper <size>', 'the size of the pages (default: a4)').choices(['a4', 'letter']))
  .option('--sign <key>', 'sign with a .p12 key, whose password is in VENDORVET_KEY_PASSWORD or is asked for')
  .option('--timestamp <url>', 'have the signature timestamped by this RFC 3161 authority')
  .option('--require-pass', 'exit with 1 unless it passes with no blocker')
  .action(lazyCommand(() => import('./report.js')));

program
  .command('verify')
  .description('check a report, and recompute it from what it carries')
  .argument('<report>', 'the .pdf file, or the .zip of its bundle')
  .option('--trust <certificate>', 'require a signer that this certificate vouches for; may be repeated', repeatable)
  .option('--trust-timestamp <certificate>', 'believe timestamps that this certificate vouches for', repeatable)
  .option(
    '--evidence <path>',
    "check a file, a folder or the vendor's zip against the report; may be repeated",
    repeatable,
  )
  .option('--extract <folder>', 'write the inputs that it carries to a new folder')
  .option('--json', 'print JSON')
  .action(lazyCommand(() => import('./verify.js')));

assessing('advise', "find the fewest changes that would pass; for the buyer's eyes only").action(
  lazyCommand(() => import('./advise.js')),
);

withInputs(
  program.command('diff').description('show what changed between two responses, and what that did to the result'),
)
  .argument('<bank>', BANK)
  .argument('<old>', 'the earlier response, to any version of the bank')
  .argument('<new>', 'the later response')
  .option('--old-bank <bank>', 'score the earlier response with this version of the bank')
  .option('--old-context <file>', 'the context of the earlier response (default: --context)')
  .option('--old-review <file>', 'the review of the earlier response (default: --review)')
  .option('--json', 'print JSON')
  .action(lazyCommand(() => import('./diff.js')));

program
  .command('replay')
  .description('list the past assessments whose rating a change to a bank would move')
  .argument('<old-bank>', BANK)
  .argument('<new-bank>', BANK)
  .argument('<dir>', 'a folder of assessments')
  .option(...EVIDENCE, repeatable)
  .option(...AS_OF)
  .option('--json', 'print JSON')
  .action(lazyCommand(() => import('./replay.js')));

const COLUMN = 'a letter, a heading or `none`';

program
  .command('import')
  .description("read someone else's questionnaire, blank or filled, into a bank and a response")
  .argument('<file>', "a CAIQ, a HECVAT or a buyer's own sheet, as .xlsx or .csv")
  .requiredOption('--out <dir>', 'the folder to write')
  .option('--force', 'replace files in it that were changed since they were imported')
  .option('--into <bank>', 'also propose answers to this bank, where it marks questions as equivalent')
  .option('--desk', 'make it a desk assessment, in which those answers count at once')
  .option('--vendor <name>', 'the company that answered')
  .option('--service <name>', 'the thing bought from it')
  .option('--mapping <file>', 'what the sheets, columns and rows are, as in the mapping.yaml that an import writes')
  .option('--framework <name>', 'which questionnaire this is, such as CAIQ or "HECVAT Lite"')
  .option('--framework-version <version>', 'its version')
  .option('--sheet <name>', 'a sheet to take answers from; repeat it for more', repeatable)
  .option('--header-row <number>', 'the row of headings; 0 for none')
  .option('--code-column <column>', COLUMN)
  .option('--question-column <column>', 'a letter or a heading')
  .option('--answer-column <column>', `${COLUMN}; repeat it where the answer is a mark in one of several`, repeatable)
  .option('--comment-column <column>', `${COLUMN}; repeat it for more`, repeatable)
  .option('--section-column <column>', COLUMN)
  .option('--weight-column <column>', COLUMN)
  .option('--yes <word>', 'an answer that means yes; repeat it for more', repeatable)
  .option('--no <word>', 'an answer that means no', repeatable)
  .option('--not-applicable <word>', 'an answer that means not applicable', repeatable)
  .action(lazyCommand(() => import('./import.js')));

program
  .command('exposure')
  .description('find which uses a published incident affects, and what may be due by when')
  .argument('<advisory>', 'a file, or the id of a shipped advisory')
  .option('--usage <file>', 'the usage register, as .csv or .xlsx')
  .option('--mapping <file>', "what the register's sheets, columns and rows are, where its headings do not say")
  .option('--case <file>', 'the case record, from which deadlines are counted')
  .option('--duties <file>', "counsel's own duties, beside the shipped ones; may be repeated", repeatable)
  .option('--names <file>', 'what your own names of models and providers mean; may be repeated', repeatable)
  .option('--since <advisory>', 'show what changed since this earlier revision')
  .option('--as-of <time>', 'a day, or a day and time, against which deadlines are measured (default: now)')
  .option('--memo <file>', 'also write the memo of the case, as a .pdf file')
  .option('--settings <file>', "the buyer's name, logo, colour, marking, paper and wording, for the memo")
  .option('--json', 'print JSON')
  .action(lazyCommand(() => import('./exposure.js')));

addWorkspaceCommands(program);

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
