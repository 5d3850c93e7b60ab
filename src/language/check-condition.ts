import type { Field } from '../base/field.js';
import { LIMITS } from '../base/limits.js';
import type { ReportProblem, Span } from '../base/source.js';
import { quote, suggest } from '../base/words.js';
import { checkTest } from './check-test.js';
import { type Condition, type Definition, idsRead, SEVERITY_ORDER, type Severity, type Subject } from './condition.js';
import { findQuestion, type Names } from './names.js';
import { brokenNames, type ConditionSyntax, type Statement, statementsOf, type Word } from './syntax.js';

/** Where a condition is written, which decides what it may read. */
export type ConditionSite =
  { readonly in: 'rule' | 'cap' | 'ask_when' } | { readonly in: 'show_if'; readonly order: number };

interface CheckedSubject {
  readonly subject: Subject;
  readonly field: Field;
}

const ASK_WHEN_READS_FACTS = '`ask_when` reads only `buyer.` facts, so that a vendor cannot choose its own scope.';

export function checkSeverity(word: Word, report: ReportProblem): Severity | undefined {
  const severity = SEVERITY_ORDER.find((name) => name === word.text);
  if (!severity)
    report('wrong-value', word, `${quote(word.text)} is no severity. ${suggest(word.text, SEVERITY_ORDER)}`);
  return severity;
}

/** Checks the conditions of one bank, against its questions, facts and definitions. */
export class ConditionChecker {
  readonly #names: Names;
  /** Reports in scoring.rules, where definitions are written. */
  readonly #reportInRules: ReportProblem;
  readonly #written = new Map<string, { name: Word; condition: ConditionSyntax }>();
  /** A faulty definition maps to `undefined`. It has been reported, so its uses raise no further error. */
  readonly #checked = new Map<string, Definition | undefined>();
  readonly #depths = new Map<Condition, number>();
  /** The definitions that are being checked, outermost first. One that is met again depends on itself. */
  readonly #inProgress: string[] = [];

  constructor(names: Names, statements: readonly Statement[], report: ReportProblem) {
    this.#names = names;
    this.#reportInRules = report;
    for (const name of brokenNames(statements, 'define')) this.#checked.set(name, undefined);
    for (const statement of statementsOf(statements, 'define')) {
      const { name } = statement;
      if (this.#written.has(name.text) || names.questions.has(name.text)) {
        const other = this.#written.has(name.text) ? 'another definition' : 'a question';
        report('duplicate-id', name, `${quote(name.text)} is already the name of ${other}. Rename one of them.`);
      } else this.#written.set(name.text, statement);
    }
    for (const { name } of this.#written.values()) this.#checkDefinition(name, report);
  }

  /** Reports every problem in the condition; with any, there is no result. */
  check(syntax: ConditionSyntax, site: ConditionSite, report: ReportProblem): Condition | undefined {
    switch (syntax.kind) {
      case 'and':
      case 'or': {
        const parts = syntax.parts.map((part) => this.check(part, site, report));
        if (!parts.every((part) => part !== undefined)) return undefined;
        const joined = { kind: syntax.kind, parts };
        this.#depths.set(joined, 1 + parts.reduce((most, part) => Math.max(most, this.#depths.get(part) ?? 0), 0));
        return joined;
      }
      case 'any_finding': {
        if (site.in !== 'cap')
          return notReadableHere(report, syntax.span, 'Only a cap can read `any finding`. Test the answers.');
        const severity = checkSeverity(syntax.severity, report);
        return severity && { kind: 'any_finding', severity };
      }
      case 'name':
        return this.#checkDefinitionUse(syntax.name, site, report);
      case 'test': {
        const found = syntax.subject.text.startsWith('buyer.')
          ? this.#checkFact(syntax.subject, site, report)
          : this.#checkQuestion(syntax.subject, site, report);
        const test = found && checkTest(syntax.test, found.field, report);
        return test && { kind: 'test', subject: found.subject, test };
      }
    }
  }

  #checkDefinitionUse(name: Word, site: ConditionSite, report: ReportProblem): Condition | undefined {
    const definition = this.#checkDefinition(name, report);
    if (definition && site.in === 'show_if') {
      return notReadableHere(
        report,
        name,
        `\`show_if\` cannot use the definition ${quote(name.text)}. Write its tests out here.`,
      );
    }
    const [question] = definition && site.in === 'ask_when' ? idsRead(definition, 'question') : [];
    if (question === undefined) return definition;
    return notReadableHere(
      report,
      name,
      `${ASK_WHEN_READS_FACTS} ${quote(name.text)} reads ${quote(question)}; use \`show_if\` for that.`,
    );
  }

  #checkDefinition(name: Word, report: ReportProblem): Definition | undefined {
    if (this.#checked.has(name.text)) return this.#checked.get(name.text);
    const written = this.#written.get(name.text);
    if (!written) return this.#reportUnknownDefinition(name, report);
    if (this.#inProgress.includes(name.text)) {
      const circle = [...this.#inProgress.slice(this.#inProgress.indexOf(name.text)), name.text].join(' → ');
      report(
        'circular-definition',
        name,
        `${quote(name.text)} depends on itself (${circle}). Replace a name with tests.`,
      );
      return undefined;
    }

    const tooDeep = (): undefined => {
      const message = `Definitions and parentheses nest past the limit of ${LIMITS.depth} here. Write some of them out.`;
      this.#reportInRules('limit-exceeded', written.name, message);
      return undefined;
    };
    if (this.#inProgress.length >= LIMITS.depth) return tooDeep();
    this.#inProgress.push(name.text);
    const condition = this.check(written.condition, { in: 'rule' }, this.#reportInRules);
    this.#inProgress.pop();

    const depth = 1 + ((condition && this.#depths.get(condition)) ?? 0);
    const definition: Definition | undefined =
      depth > LIMITS.depth ? tooDeep() : condition && { kind: 'definition', name: name.text, condition };
    if (definition) this.#depths.set(definition, depth);
    this.#checked.set(name.text, definition);
    return definition;
  }

  #reportUnknownDefinition(name: Word, report: ReportProblem): undefined {
    const { questions, facts, isComplete } = this.#names;
    if (questions.has(name.text) || facts.has(name.text.replace(/^buyer\./, ''))) {
      report('syntax', name, `${quote(name.text)} needs a test after it, such as \`is yes\`.`);
    } else if (isComplete) {
      const advice = suggest(name.text, this.#written.keys(), 'Add a `define` statement for it, or a test after it.');
      report('unknown-definition', name, `There is no definition ${quote(name.text)}. ${advice}`);
    }
    return undefined;
  }

  #checkFact(name: Word, site: ConditionSite, report: ReportProblem): CheckedSubject | undefined {
    if (site.in === 'show_if') {
      const reason = "`show_if` cannot read the buyer's facts, which a form never holds.";
      return notReadableHere(report, name, `${reason} Move ${quote(name.text)} to \`ask_when\`.`);
    }
    const { facts, isComplete } = this.#names;
    const id = name.text.slice('buyer.'.length);
    if (!facts.has(id) && isComplete) {
      const known = [...facts.keys()].map((fact) => `buyer.${fact}`);
      const advice = suggest(name.text, known, 'Add it under `context` in bank.yaml.');
      report('unknown-fact', name, `There is no context fact ${quote(id)}. ${advice}`);
    }
    const field = facts.get(id);
    return field && { subject: { of: 'fact', id }, field };
  }

  #checkQuestion(name: Word, site: ConditionSite, report: ReportProblem): CheckedSubject | undefined {
    if (this.#written.has(name.text)) {
      report('wrong-type', name, `${quote(name.text)} is a definition. Use its bare name, with no test after it.`);
      return undefined;
    }
    const question = findQuestion(name, this.#names, report);
    if (!question) return undefined;
    if (site.in === 'ask_when')
      return notReadableHere(report, name, `${ASK_WHEN_READS_FACTS} To follow ${quote(name.text)}, use \`show_if\`.`);
    if (site.in === 'show_if' && question.order >= site.order) {
      const advice = question.order === site.order ? 'is this very question' : 'comes later. Move it above this one';
      return notReadableHere(
        report,
        name,
        `\`show_if\` reads only earlier questions, and ${quote(name.text)} ${advice}.`,
      );
    }
    if (site.in === 'show_if' && question.type === 'date') {
      const reason = 'what is shown would change from day to day. Ask a yes_no or a choice, and follow that';
      return notReadableHere(report, name, `\`show_if\` cannot read the date ${quote(name.text)}: ${reason}.`);
    }
    return { subject: { of: 'question', id: question.id }, field: question };
  }
}

function notReadableHere(report: ReportProblem, span: Span, message: string): undefined {
  report('not-readable-here', span, message);
  return undefined;
}
