import type { Span } from '../base/source.js';
import type { Comparison } from './condition.js';
import type { RuleKind } from './rules.js';

// What the parser builds: words as they were written, each with its position. Nothing here is checked yet.

export interface Word extends Span {
  readonly text: string;
}

export interface Quantity {
  readonly number: Word;
  readonly unit?: Word;
}

export type TestSyntax = { readonly verb: Span } & (
  | { readonly op: 'one_of' | 'none_of'; readonly options: readonly Word[] }
  | { readonly op: 'includes' | 'lacks'; readonly option: Word }
  | { readonly op: 'in' | 'not_in'; readonly list: Word }
  | { readonly op: Comparison | 'within' | 'older_than' | 'ends_within'; readonly quantity: Quantity }
  | { readonly op: 'has_ended' | 'not_ended' }
);

export type ConditionSyntax =
  | { readonly kind: 'test'; readonly subject: Word; readonly test: TestSyntax }
  | { readonly kind: 'name'; readonly name: Word }
  | {
      readonly kind: 'compare';
      readonly subject: Word;
      readonly verb: Span;
      readonly op: Comparison;
      readonly other: Word;
    }
  | { readonly kind: 'no_evidence'; readonly subject: Word; readonly verb: Span }
  | { readonly kind: 'any_row'; readonly span: Span; readonly table: Word; readonly condition: ConditionSyntax }
  | { readonly kind: 'score_below'; readonly span: Span; readonly section?: Word; readonly edge: Word }
  | { readonly kind: 'any_finding'; readonly span: Span; readonly severity: Word }
  | { readonly kind: 'finding_count'; readonly span: Span; readonly least: Word; readonly severity: Word }
  | { readonly kind: 'and' | 'or'; readonly parts: readonly ConditionSyntax[] };

export type EntrySyntax = { readonly key: Word } & (
  | { readonly kind: 'by_review' }
  | { readonly kind: 'name' | 'not_asked'; readonly points: Word }
  | { readonly kind: 'up_to' | 'within' | 'ends_within'; readonly quantity: Quantity; readonly points: Word }
);

export interface ScoreSyntax {
  readonly kind: 'score';
  /** The word `proposed`, if it leads the statement. */
  readonly proposed?: Word;
  readonly name: Word;
  readonly weight?: Word;
  readonly entries: readonly EntrySyntax[];
}

/** `score ID: not scored`. It means the same as no statement at all, and exists so that this too can be proposed. */
export interface UnscoredSyntax {
  readonly kind: 'unscored';
  readonly proposed?: Word;
  readonly name: Word;
}

export interface RuleSyntax {
  readonly kind: RuleKind;
  /** The word `proposed`, if it leads the statement. Only a knock-out can have it. */
  readonly proposed?: Word;
  readonly name: Word;
  readonly severity?: Word;
  readonly rating?: Word;
  readonly title: string;
  readonly when: ConditionSyntax;
  readonly fix?: string;
  readonly clause?: Word;
  readonly isSettledByClause?: boolean;
  readonly group?: Word;
  /** Where each part is written. All but the title begin with their keyword. */
  readonly spans: { readonly title: Span } & Readonly<Partial<Record<'when' | 'fix' | 'clause' | 'group', Span>>>;
}

export interface RatingSyntax {
  readonly kind: 'rating';
  readonly name: Word;
  readonly edge: Word;
  readonly passes: boolean;
}

export type Statement =
  | ScoreSyntax
  | UnscoredSyntax
  | RuleSyntax
  | RatingSyntax
  | { readonly kind: 'define'; readonly name: Word; readonly condition: ConditionSyntax }
  | { readonly kind: 'list'; readonly name: Word; readonly items: readonly Word[] }
  | {
      readonly kind: 'adjust_score';
      readonly name: Word;
      readonly weight?: Word;
      readonly entries: readonly EntrySyntax[];
    }
  | { readonly kind: 'adjust_section'; readonly name: Word; readonly weight: Word }
  | { readonly kind: 'adjust_finding'; readonly name: Word; readonly severity: Word }
  | { readonly kind: 'section'; readonly name: Word; readonly weight: Word }
  | { readonly kind: 'verify'; readonly questions: readonly Word[]; readonly when?: ConditionSyntax }
  /** A statement that did not parse. Its name is kept so that uses of it raise no second error. */
  | { readonly kind: 'broken'; readonly keyword: string; readonly name: string };

export function statementsOf<Kind extends Statement['kind']>(statements: readonly Statement[], ...kinds: Kind[]) {
  return statements.filter((s): s is Statement & { kind: Kind } => (kinds as string[]).includes(s.kind));
}

/** The names of the statements that start with `keyword` and did not parse. */
export function brokenNames(statements: readonly Statement[], keyword: string): Set<string> {
  return new Set(statementsOf(statements, 'broken').flatMap((s) => (s.keyword === keyword ? [s.name] : [])));
}
