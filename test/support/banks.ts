import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { buildBank } from '../../src/bank/build-bank.js';
import { InputError } from '../../src/base/diagnostic.js';
import { Source } from '../../src/base/source.js';
import { score } from '../../src/scoring/score.js';
import { ROOT } from './files.js';

export const AS_OF = '2027-01-15';
export const RATINGS = '\nrating good from 70 passes\nrating fair from 40\nrating poor from 0\n';
export const SAMPLE = join(ROOT, 'test/rules-cases/sample-isolation');
export const sampleFiles = () =>
  Object.fromEntries(['bank.yaml', 'scoring.rules'].map((name) => [name, readFileSync(join(SAMPLE, name), 'utf8')]));

/** A folder of texts by path. Those of an included bank are under `../ITS_ID/`. */
export function folderOf(files) {
  const folder = (prefix) => ({
    key: prefix,
    nameOf: (path) => posix.join(prefix, path),
    read(path) {
      const name = posix.join(prefix, path);
      if (!(name in files)) return 'missing';
      return new Source(name, typeof files[name] === 'string' ? files[name] : JSON.stringify(files[name], null, 1));
    },
    included: (id) => (`../${id}/bank.yaml` in files ? folder(`../${id}`) : undefined),
  });
  return folder('.');
}

export const build = (files) => buildBank(folderOf(files));

/** The files of a bank with one section, `main`. Texts, labels and ratings are filled in. */
export function filesFor(questions, rules = '', { context = [], ...rest } = {}) {
  const whole = ({ options, ...field }) => ({
    text: `About ${field.id}?`,
    type: options ? 'choice' : 'yes_no',
    ...field,
    ...(options && {
      options: options.map((id) => ({
        id,
        label: `Label ${id}`,
        ...(id === 'none' && field.type && { exclusive: true }),
      })),
    }),
  });
  const sections = [{ id: 'main', title: 'Main', questions: questions.map(whole) }, ...(rest.sections ?? [])];
  return {
    'bank.yaml': {
      format: 1,
      id: 'small',
      version: '1',
      title: 'Small',
      context: context.map(whole),
      ...rest,
      sections,
    },
    'scoring.rules': /^rating /m.test(rules) ? rules : rules + RATINGS,
  };
}

export function sound(files) {
  const { bank, diagnostics } = build(files);
  if (!bank) throw new InputError(diagnostics);
  return bank;
}

export const bankWith = (...parts) => sound(filesFor(...parts));

/** A policy on a bank that is built already. `policies` are those on the banks that it includes. */
export function policyFor(base, rules = '', { version = '1', policies = [], ...more } = {}) {
  const named = ({ id, version }) => ({ include: id, version });
  const section = { id: 'base', ...named(base), as_base: true, ...(policies[0] && { policies: policies.map(named) }) };
  const heading = { format: 1, id: `our-${base.id}`, version, title: base.title, ...more };
  const folder = folderOf({ 'bank.yaml': { ...heading, sections: [section] }, 'scoring.rules': rules });
  const included = (id) => ({ key: id, built: [base, ...policies].find((each) => each.id === id) });
  const { bank, diagnostics } = buildBank({ ...folder, included });
  if (!bank) throw new InputError(diagnostics);
  return bank;
}

export const responseTo = (bank, answers) => ({ bank: bank.id, version: bank.version, vendor: 'Example Ltd', answers });

export function scored(bank, answers, { context, decisions = [], asOf = AS_OF, received } = {}) {
  const review = { decisions: decisions.map((decision) => ({ reason: 'Because.', ...decision })) };
  return score(bank, responseTo(bank, answers), { context, review, asOf, received });
}

export const byId = (list, key) => Object.fromEntries(list.map((item) => [item.id, item[key]]));

/** The diagnostics with which `run` refuses its input. */
export async function refusal(run) {
  try {
    await run();
  } catch (error) {
    if (error.name === 'InputError') return error.diagnostics;
    throw error;
  }
  throw new Error('the input was accepted');
}
