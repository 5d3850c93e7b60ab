import { createRequire } from 'node:module';
import type Handlebars from 'handlebars';
import type { ReportProblem } from '../base/source.js';
import { quote } from '../base/words.js';
import type { BankFile } from '../generated/bank.js';
import type { Clause as WrittenClause } from '../generated/clauses.js';
import type { Names } from '../language/names.js';
import { findQuestion } from '../language/names.js';
import type { Bank, DefinedTerm } from './bank.js';
import { type BankFiles, entriesOf, placeOf, type Written } from './bank-files.js';
import { uniqueNames } from './fields.js';

const ALLOWED = 'Use `{{vendor}}`, `{{service}}`, `{{answers.ID}}` or `{{#if answers.ID}}…{{else}}…{{/if}}`.';

/** The clauses and defined terms of clauses.yaml, after those of the file that bank.yaml names under `definitions`. */
export function readClauses(files: BankFiles, main: Written<BankFile> | undefined, base?: Bank) {
  const shared = main?.data.definitions && files.yaml('clauses', main.data.definitions, placeOf(main, 'definitions'));
  const sources = [shared, files.yaml('clauses', 'clauses.yaml')].flatMap((file) => file || []);
  const claimId = uniqueNames('clause id', files);
  const claimTerm = uniqueNames('term', files);
  const clauses = sources
    .flatMap((file) => entriesOf<WrittenClause>(file, ['clauses'], file.data.clauses))
    .filter((clause) => clause.data.id !== undefined && claimId(clause.data.id, () => placeOf(clause, 'id')));
  for (const clause of clauses.filter(({ data }) => base?.clauses.some(({ id }) => id === data.id))) {
    const message = `${quote(base?.id ?? '')} has a clause ${quote(clause.data.id ?? '')} too. Rename this one.`;
    files.report('duplicate-id', placeOf(clause, 'id'), message);
  }
  const terms = sources
    .flatMap((file) => entriesOf<DefinedTerm>(file, ['definitions'], file.data.definitions))
    .filter((entry) => entry.data.term !== undefined && claimTerm(entry.data.term, () => placeOf(entry, 'term')))
    .map(({ data: { term = '', meaning = '' } }): DefinedTerm => ({ term: term.trim(), meaning: meaning.trim() }));
  return { clauses, terms };
}

/** Checks that a clause's template uses only the few things that it may, so that it cannot fail when a report is written. */
export function checkTemplate(template: string, names: Names, report: ReportProblem): void {
  const spanOf = ({ loc }: hbs.AST.Node) => {
    const lines = template.split('\n');
    const offset = ({ line, column }: hbs.AST.Position) =>
      lines.slice(0, line - 1).join('\n').length + Math.min(1, line - 1) + column;
    return { start: offset(loc.start), end: offset(loc.end) };
  };

  function checkName(node: hbs.AST.Expression): void {
    const { original } = node as Partial<hbs.AST.PathExpression>;
    const name = node.type === 'PathExpression' ? String(original) : '';
    if (name.startsWith('answers.'))
      findQuestion({ ...spanOf(node), text: name.slice('answers.'.length) }, names, report);
    else if (name !== 'vendor' && name !== 'service') {
      report('bad-clause', spanOf(node), `A clause cannot use ${name ? quote(name) : 'this'}. ${ALLOWED}`);
    }
  }

  function checkBody(program: hbs.AST.Program | undefined): void {
    for (const node of program?.body ?? []) {
      const { path, params, hash, program: body, inverse } = node as hbs.AST.BlockStatement;
      if (node.type === 'ContentStatement' || node.type === 'CommentStatement') continue;
      if (node.type === 'MustacheStatement' && params.length === 0 && !hash) checkName(path);
      else if (node.type === 'BlockStatement' && path.original === 'if' && params.length === 1 && body && !hash) {
        params.forEach(checkName);
        checkBody(body);
        checkBody(inverse);
      } else report('bad-clause', spanOf(node), `A clause cannot use this. ${ALLOWED}`);
    }
  }

  if (!template.includes('{{')) return;
  // Only the parser is loaded, and only when needed: the whole library would double the start-up time of `score`.
  const { parse }: typeof Handlebars = createRequire(import.meta.url)(
    'handlebars/dist/cjs/handlebars/compiler/base.js',
  );
  try {
    checkBody(parse(template));
  } catch {
    const start = template.indexOf('{{');
    report('bad-clause', { start, end: start + 2 }, `The {{ }} marks in this text do not pair up. ${ALLOWED}`);
  }
}
