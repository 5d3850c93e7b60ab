import { attempt } from '../../base/diagnostic.js';
import type { Bank } from '../bank.js';
import { storedFolder } from '../stored-bank.js';
import { BankText, type Files, MAIN_FILE, textIn, within } from './questions/bank-text.js';
import { RULES_FILE } from './rules/rules-text.js';

type Named = Pick<Bank, 'id' | 'version'>;

/** A policy that changes nothing yet. It has the title of its base, since vendors see that. */
export function blankPolicy(base: Named & Pick<Bank, 'title' | 'respondent'>, id: string): Files {
  const main = `# Our policy on ${base.id}. What we change is in scoring.rules.
format: 1
id: ${id}
version: "1.0.0"
title: ${JSON.stringify(base.title)}
respondent: ${base.respondent}
sections:
  - id: base
    include: ${base.id}
    version: ${JSON.stringify(base.version)}
    as_base: true
`;
  return { [MAIN_FILE]: main, [RULES_FILE]: `# What we change in ${base.id}.\n` };
}

const textOf = (files: Files) => new BankText(files, (texts) => storedFolder([{ id: '', files: texts }]));

/** The id of the bank that these files are a policy on, if they are one. */
export function baseNamedIn(files: Files): string | undefined {
  const base = attempt([], () => textOf(files).sections.find(({ data }) => data.as_base));
  return base && textIn(base, 'include');
}

export interface PolicyName extends Named {
  /** The id of its base. */
  readonly base: string;
}

/** Includes each policy in the place of its base. One whose base comes through this bank's own base is listed there. */
export function withPolicies(files: Files, policies: readonly PolicyName[]): Files {
  const bank = textOf(files);
  for (const { id: include, version, base } of policies) {
    const direct = bank.sections.find((section) => section.data.include === base);
    const own = bank.sections.find(({ data }) => data.as_base);
    if (direct) {
      bank.set(within(direct, 'include'), include);
      bank.set(within(direct, 'version'), version);
    } else if (own) bank.insert(within(own, 'policies'), { include, version });
  }
  return bank.files;
}
