import { idInWords } from '../../base/words.js';
import type { FactResult, Result } from '../../scoring/result.js';
import { SCORING_VERSION } from '../../scoring/version.js';
import { type Maybe, present, together } from '../layout/box.js';
import { stack } from '../layout/stack.js';
import { list, namedValues, table } from '../layout/table.js';
import { text } from '../layout/text.js';
import { ENGINE_VERSION } from '../record/attach.js';
import { BODY, LABEL, NOTE, QUIET, SMALL, STRONG } from '../styles.js';
import { column, heading, type Kit, labelled, type Part, type Stationery, subheading } from './kit.js';

/** The name of a `label.` passage, and its value if there is one. */
export type Particular = readonly [name: string, value: Maybe<string>];

export function particularsTable({ say }: Stationery, particulars: readonly Particular[]) {
  const rows = particulars.map(([name, value]) => value && [text(say(`label.${name}`), LABEL), text(value, BODY)]);
  return namedValues(100, present(rows));
}

/** In full, whatever page one and the running header had to shorten. */
export function whoAndWhat({ result, say, theme }: Kit): Particular[] {
  const { name, role, email, date } = result.attestation ?? {};
  return [
    ['vendor', result.vendor],
    ['service', result.service],
    ['buyer', theme.name],
    ['contract', theme.contractReference],
    ['marking', theme.marking],
    ['as-of', result.as_of],
    ['bank', say('particulars.bank')],
    ['basis', say('particulars.basis')],
    ['answered-by', name ? say('particulars.attestation', { name, role, email, date }) : say('particulars.unattested')],
  ];
}

export function factsTable(paper: Stationery, facts: readonly Pick<FactResult, 'text' | 'answer' | 'source'>[]) {
  const rows = facts.map(({ text: fact, answer, source }) => [
    text(fact, QUIET),
    stack([text(answer ?? paper.say('context.unknown'), STRONG), labelled(paper, 'answers.source', source)]),
  ]);
  return table([column(paper, 'fact', 'rest'), column(paper, 'stated', 150)], rows);
}

function contextTable(kit: Kit): Part {
  const { context } = kit.result;
  return context.length === 0 ? [] : [subheading(kit.say('context.title')), factsTable(kit, context)];
}

/** Each file once, with the codes of the questions that it was given for. */
function evidenceOf({ questions }: Pick<Result, 'questions'>) {
  const files = new Map<string, { name: string; sha256: string; codes: Set<string> }>();
  for (const { code, evidence } of questions) {
    for (const { name, sha256 } of evidence) {
      const key = `${sha256.toLowerCase()} ${name}`;
      const file = files.get(key) ?? { name, sha256: sha256.toLowerCase(), codes: new Set() };
      files.set(key, file);
      file.codes.add(code);
    }
  }
  return [...files.values()];
}

export function evidenceTable(kit: Kit): Part {
  const rows = evidenceOf(kit.result).map(({ name, sha256, codes }) => [
    stack([text(name, BODY), text(sha256, NOTE)]),
    text([...codes].join(', '), SMALL),
  ]);
  if (rows.length === 0) return [];
  const columns = [column(kit, 'file', 'rest'), column(kit, 'given-for', 170)];
  return [subheading(kit.say('evidence.title')), table(columns, rows)];
}

/** Warnings about what the inputs say. How and where their files were written must not show in the report. */
const NOTED = ['other-version', 'invalid-answer', 'unknown-answer', 'waiting-answer', 'unknown-context'];

export function particularsPart(kit: Kit): Part {
  const notes = kit.result.warnings.flatMap(({ code, message }) => (NOTED.includes(code) ? message : [])).sort();
  return [
    heading(kit, 'particulars'),
    particularsTable(kit, [
      ...whoAndWhat(kit),
      ['bank-digest', kit.result.bank.digest],
      ['inputs-digest', kit.figures.inputs_digest],
      ['made-by', kit.say('particulars.made-by', { engine: ENGINE_VERSION, scoring: SCORING_VERSION })],
    ]),
    ...contextTable(kit),
    ...evidenceTable(kit),
    notes.length > 0 && subheading(kit.say('notes.title')),
    notes.length > 0 && list(notes.map((note) => text(note, BODY))),
  ];
}

export const prose = (words: string): Part => words.split('\n').map((paragraph) => text(paragraph.trim(), BODY));

export function methodPart(kit: Kit): Part {
  const { say, result } = kit;
  const rows = result.ratings.map(({ id, from, passes }) =>
    [idInWords(id), String(from), say('method.passes', { passes })].map((cell) => text(cell, BODY)),
  );
  const columns = ['rating', 'from', 'verdict'].map((name) => column(kit, name, 'rest'));
  const rules = { rules: result.rules.length, clear: result.rules.filter(({ outcome }) => outcome === 'clear').length };
  return [
    heading(kit, 'method'),
    ...prose(say('method.text', rules)),
    together(table(columns, rows)),
    ...prose(say('method.verifying')),
  ];
}
