import type { Place } from '../base/diagnostic.js';
import { isUnit } from '../base/field.js';
import { LIMITS } from '../base/limits.js';
import { count, quote } from '../base/words.js';
import type { ContextFact, Question as WrittenQuestion, Section as WrittenSection } from '../generated/bank.js';
import type { DeclaredQuestion, Names } from '../language/names.js';
import type { Rule } from '../language/rules.js';
import { type Bank, banksIn, type Fact, questionsOf, sectionWeightsOf } from './bank.js';
import { type BankFiles, entriesOf, placeOf, type Written } from './bank-files.js';
import { factOf, uniqueNames } from './fields.js';

export interface DeclaredSection {
  readonly id: string;
  readonly written: Written<WrittenSection>;
  readonly questions: { written: Written<WrittenQuestion>; fact: Fact | undefined; order: number }[];
  readonly included?: Bank;
}

/** The sections that a bank and those that it includes weigh, by their paths after `prefix`. */
const weighedSections = (bank: Bank, prefix: string): [string, { title: string; weight: number }][] =>
  bank.sections.flatMap(({ id, title, included }) => {
    // Where its own base weighs no section, a policy does that with `section` statements.
    const weight = (prefix === '' ? bank.sectionWeights : sectionWeightsOf(bank)).get(id);
    const inner = included ? weighedSections(included, `${prefix}${id}.`) : [];
    return weight === undefined ? inner : [[prefix + id, { title, weight }], ...inner];
  });

const hasScores = (bank?: Bank): boolean =>
  bank !== undefined && banksIn(bank).some(({ scorings }) => scorings.size > 0);

/** Gathers the facts, sections and questions that a bank declares, and checks that their names are unique. */
export class Declarations {
  readonly facts = new Map<string, Fact | undefined>();
  readonly questions = new Map<string, DeclaredQuestion | undefined>();
  readonly sections: DeclaredSection[] = [];
  /** The section that includes a bank `as_base`. The sections of that bank take its place. */
  baseSection: DeclaredSection | undefined;
  readonly #files: BankFiles;
  readonly #claim;

  constructor(files: BankFiles) {
    this.#files = files;
    this.#claim = {
      fact: uniqueNames('context fact id', files),
      section: uniqueNames('section id', files),
      question: uniqueNames('question id', files),
      code: uniqueNames('code', files),
    };
  }

  addFact(written: Written<ContextFact>): void {
    const { id } = written.data;
    const fact = factOf(written, this.#files);
    if (id === undefined) this.#files.isComplete = false;
    else if (this.#claim.fact(id, () => placeOf(written, 'id'))) this.facts.set(id, fact);
  }

  addSection(written: Written<WrittenSection>, included: Bank | undefined): void {
    const { id = '', questions } = written.data;
    if (id === '' || !(questions || included)) this.#files.isComplete = false;
    const section: DeclaredSection = { id, written, included, questions: [] };
    this.sections.push(section);
    if (written.data.as_base && this.baseSection) {
      this.#files.report('bad-include', placeOf(written, 'as_base'), 'A bank has at most one base. Remove this key.');
    } else if (written.data.as_base) this.baseSection = section;
    const ids = section === this.baseSection ? (included?.sections.map((inner) => inner.id) ?? []) : [id];
    for (const each of ids.filter(Boolean)) this.#claim.section(each, () => placeOf(written, 'id'));

    if (included) this.#addIncluded(included, section);
    for (const question of entriesOf<WrittenQuestion>(written, ['questions'], questions))
      this.#addOwnQuestion(question, section);
  }

  get sectionNames(): Names['sections'] {
    const base = this.baseSection?.included;
    const fromBase = base?.sections.map(({ id, title, questions, included }) => {
      const includesScores = hasScores(included) || questions.some((question) => base.scorings.has(question.id));
      const isWeighedByBase = base.sectionWeights.has(id);
      return [id, { title, includesScores, isInclude: included !== undefined, isWeighedByBase }] as const;
    });
    const own = this.sections
      .filter((section) => section !== this.baseSection)
      .map(({ id, written, included }) => {
        const title = written.data.title ?? included?.title ?? id;
        return [id, { title, includesScores: hasScores(included), isInclude: included !== undefined }] as const;
      });
    return new Map([...(fromBase ?? []), ...own]);
  }

  get includedSections(): Names['includedSections'] {
    return new Map(
      this.sections.flatMap((section) => {
        const prefix = section === this.baseSection ? '' : `${section.id}.`;
        return section.included ? weighedSections(section.included, prefix) : [];
      }),
    );
  }

  get includedRules(): Map<string, Rule> {
    const banks = this.sections.flatMap(({ included }) => (included ? banksIn(included) : []));
    return new Map(banks.flatMap(({ rules }) => rules.map((rule) => [rule.id, rule])));
  }

  #addIncluded(included: Bank, section: DeclaredSection): void {
    const place = () => placeOf(section.written, 'include');
    for (const fact of included.context) this.#mergeFact(fact, included, place);
    const scorings = new Map(banksIn(included).flatMap((bank) => [...bank.scorings]));
    const inner = section === this.baseSection ? included.sections : [];
    const holders = new Map(inner.flatMap((each) => questionsOf({ sections: [each] }).map(({ id }) => [id, each.id])));
    for (const question of questionsOf(included)) {
      const declared = {
        ...question,
        isFollowUp: question.showIf !== undefined,
        section: holders.get(question.id) ?? section.id,
        isIncluded: true,
        includedScoring: scorings.get(question.id),
      };
      this.#addQuestion(question.id, question.code, declared, place);
    }
  }

  #addOwnQuestion(written: Written<WrittenQuestion>, section: DeclaredSection): void {
    const { data } = written;
    const fact = factOf(written, this.#files);
    section.questions.push({ written, fact, order: this.questions.size });
    const declared = fact && {
      ...fact,
      isFollowUp: data.show_if !== undefined,
      section: section.id,
      isIncluded: false,
    };
    const place = (key: 'id' | 'code') => placeOf(written, key in data ? key : 'id');
    if (data.id === undefined) this.#files.isComplete = false;
    else this.#addQuestion(data.id, data.code ?? data.id, declared, place);
  }

  #addQuestion(
    id: string,
    code: string,
    declared: Omit<DeclaredQuestion, 'order'> | undefined,
    place: (key: 'id' | 'code') => Place,
  ): void {
    if (!this.#claim.question(id, () => place('id'))) return;
    this.#claim.code(code, () => place('code'));
    if (this.questions.size === LIMITS.questions) {
      const message = `From here on the bank is past the limit of ${count(LIMITS.questions, 'question')}. Split it.`;
      this.#files.report('limit-exceeded', place('id'), message);
    }
    this.questions.set(id, declared && { ...declared, order: this.questions.size });
  }

  /** Facts with one id and type are one fact. It keeps its first wording and takes the options of both. */
  #mergeFact(fact: Fact, from: Bank, place: () => Place): void {
    if (!this.facts.has(fact.id)) this.facts.set(fact.id, fact);
    const known = this.facts.get(fact.id);
    if (!known || known === fact) return;
    const kind = ({ type, unit }: Fact) => (unit === undefined ? type : `${type} of ${unit}`);
    if (known.type !== fact.type || !isUnit(known.unit ?? '', fact.unit ?? '')) {
      const clash = `${quote(fact.id)} is a ${kind(fact)} in ${quote(from.id)}, but a ${kind(known)} here`;
      this.#files.report('conflicting-fact', place(), `The context fact ${clash}. Make them alike, or rename one.`);
      return;
    }
    const added = fact.options.filter(({ id }) => !known.options.some((option) => option.id === id));
    this.facts.set(fact.id, { ...known, options: [...known.options, ...added] });
  }
}
