import type { ReportProblem } from '../base/source.js';
import { closestMatch, quote, suggest } from '../base/words.js';
import { Cursor, STATEMENT_KEYWORDS } from './cursor.js';
import { parseCondition, parseQuantity } from './parse-condition.js';
import type { RuleKind } from './rules.js';
import type { EntrySyntax, RuleSyntax, ScoreSyntax, Statement, UnscoredSyntax, Word } from './syntax.js';
import { type Token, tokenize } from './tokens.js';

const CONTINUATIONS = ['when', 'fix', 'clause', 'group', 'and', 'or', '(', ')', ','];

/** Parses a scoring.rules file. A syntax error costs its own statement and no other. */
export const parseRules = (text: string, report: ReportProblem): Statement[] =>
  parseWithTokens(text, report).map(({ statement }) => statement);

/** Each statement with the tokens that it is written in, for whoever changes the text. */
export function parseWithTokens(text: string, report: ReportProblem): { statement: Statement; tokens: Token[] }[] {
  return splitStatements(tokenize(text, report), report).map((tokens) => ({
    statement: new Cursor(tokens, report).parseAll(parseStatement) ?? brokenStatement(tokens),
    tokens,
  }));
}

function brokenStatement(tokens: readonly Token[]): Statement {
  const keywordOf = (token?: Token) => closestMatch(token?.text ?? '', STATEMENT_KEYWORDS) ?? '';
  const [keyword, second, third] = keywordOf(tokens[0]) === 'proposed' ? tokens.slice(1) : tokens;
  const name = keywordOf(keyword) === 'adjust' ? third : second;
  return { kind: 'broken', keyword: keywordOf(keyword), name: name?.text ?? '' };
}

/** A token in column 1 starts a statement, unless it can only continue the one above. */
export function splitStatements(tokens: readonly Token[], report: ReportProblem): Token[][] {
  const statements: Token[][] = [];
  for (const token of tokens) {
    const current = statements.at(-1);
    const continues = token.kind === 'text' || CONTINUATIONS.includes(token.text);
    if (current && token.isInColumnOne && continues) {
      report('syntax', token, 'This line continues the statement above it, so indent it.');
    }
    if (current && (!token.isInColumnOne || continues)) current.push(token);
    else statements.push([token]);
  }
  return statements;
}

export function parseStatement(cursor: Cursor): Statement {
  const keyword = cursor.take('word', 'a statement, such as `score` or `finding`');
  if (!keyword.isInColumnOne)
    cursor.report('syntax', keyword, 'A statement starts in column 1. Remove the indentation.');
  switch (keyword.text) {
    case 'define': {
      const name = parseNewName(cursor);
      cursor.expect(':');
      return { kind: 'define', name, condition: parseCondition(cursor) };
    }
    case 'list': {
      const name = parseNewName(cursor);
      cursor.expect(':');
      const items = cursor.commaSeparated(() =>
        cursor.take(cursor.peek()?.kind === 'text' ? 'text' : 'word', 'an option or a country'),
      );
      if (cursor.peek()) cursor.failExpecting('a comma or the end of the list');
      return { kind: 'list', name, items };
    }
    case 'adjust':
      return parseAdjustment(cursor);
    case 'section': {
      const name = cursor.take('word', "a section's id");
      cursor.expect('weight');
      return { kind: 'section', name, weight: cursor.take('number', 'a weight') };
    }
    case 'proposed':
      if (cursor.accept('score')) return { ...parseScore(cursor), proposed: keyword };
      cursor.expect('knockout', '`score` or `knockout`');
      return { ...parseRule(cursor, 'knockout'), proposed: keyword };
    case 'score':
      return parseScore(cursor);
    case 'finding':
    case 'cap':
    case 'knockout':
    case 'contradiction':
      return parseRule(cursor, keyword.text);
    case 'verify': {
      const questions = cursor.commaSeparated(() => cursor.take('word', "a question's id"));
      if (cursor.peek() && !cursor.isAt('when')) cursor.failExpecting('a comma or `when`');
      return { kind: 'verify', questions, when: cursor.accept('when') && parseCondition(cursor) };
    }
    case 'rating': {
      const name = parseNewName(cursor);
      cursor.expect('from');
      const edge = cursor.take('number', 'the lowest score of the band');
      if (cursor.peek() && !cursor.isAt('passes')) cursor.failExpecting('`passes` or the end of the line');
      return { kind: 'rating', name, edge, passes: cursor.accept('passes') !== undefined };
    }
    default: {
      const advice = suggest(keyword.text, STATEMENT_KEYWORDS);
      return cursor.fail('syntax', keyword, `No statement starts with ${quote(keyword.text)}. ${advice}`);
    }
  }
}

function parseAdjustment(cursor: Cursor): Statement {
  if (cursor.accept('score')) {
    const name = cursor.take('word', "a question's id");
    if (!cursor.isAt('weight')) cursor.expect(':', '`weight` and the new weight, or `:` and new points');
    const weight = cursor.accept('weight') && cursor.take('number', 'a weight');
    const entries = !weight || cursor.accept(':') ? cursor.commaSeparated(() => parseEntry(cursor)) : [];
    return { kind: 'adjust_score', name, weight, entries };
  }
  if (cursor.accept('section')) {
    const name = cursor.take('word', "a section's id");
    cursor.expect('weight', '`weight` and the new weight');
    return { kind: 'adjust_section', name, weight: cursor.take('number', 'a weight') };
  }
  cursor.expect('finding', '`score`, `section` or `finding`');
  const name = cursor.take('word', "a finding's id");
  cursor.expect('to', '`to` and the new severity');
  return { kind: 'adjust_finding', name, severity: cursor.take('word', 'a severity: low, medium, high or critical') };
}

function parseNewName(cursor: Cursor): Word {
  const name = cursor.take('word', 'an id');
  if (!/^[a-z][a-z0-9_]*$/.test(name.text)) {
    const rule = 'Start with a lower-case letter, and use only a-z, 0-9 and `_`.';
    cursor.report('syntax', name, `${quote(name.text)} cannot be an id. ${rule}`);
  }
  return name;
}

function parseScore(cursor: Cursor): ScoreSyntax | UnscoredSyntax {
  const name = cursor.take('word', "a question's id");
  if (cursor.accept(': not scored')) return { kind: 'unscored', name };
  const weight = cursor.accept('weight') && cursor.take('number', 'a weight');
  cursor.expect(':', weight ? '`:` (a weight with decimals is written as 1.5)' : '`weight` or `:`');
  const entries = cursor.commaSeparated(() => parseEntry(cursor));
  if (cursor.peek()) cursor.failExpecting('a comma or the end of the statement');
  return { kind: 'score', name, weight, entries };
}

function parseEntry(cursor: Cursor): EntrySyntax {
  const points = (): Word => {
    cursor.expect('=', '`=` and the points');
    return cursor.take('number', 'points from 0 to 10');
  };
  let key = cursor.accept('by review');
  if (key) return { kind: 'by_review', key };
  key = cursor.accept('not asked');
  if (key) return { kind: 'not_asked', key, points: points() };
  key = cursor.accept('ends within');
  if (key) return { kind: 'ends_within', key, quantity: parseQuantity(cursor), points: points() };
  key = cursor.accept('up to') ?? (cursor.isAt('within =') ? undefined : cursor.accept('within'));
  if (key) {
    return { kind: key.text === 'within' ? 'within' : 'up_to', key, quantity: parseQuantity(cursor), points: points() };
  }
  key = cursor.take('word', 'an option, a range, `by review` or `not asked`');
  return { kind: 'name', key, points: points() };
}

function parseRule(cursor: Cursor, kind: RuleKind): RuleSyntax {
  const name = parseNewName(cursor);
  const severity = kind === 'finding' ? cursor.take('word', 'a severity: low, medium, high or critical') : undefined;
  if (kind === 'cap') cursor.expect('at', '`at` and a rating');
  const rating = kind === 'cap' ? cursor.take('word', 'a rating') : undefined;
  const titleStart = cursor.current().start;
  const title = parseText(cursor, 'a title in double quotes');
  const spans: RuleSyntax['spans'] = { title: { start: titleStart, end: cursor.previous().end } };

  const parts: { -readonly [Key in 'when' | 'fix' | 'clause' | 'isSettledByClause' | 'group']?: RuleSyntax[Key] } = {};
  while (cursor.peek()) {
    const part = cursor.accept('when') ?? cursor.accept('fix') ?? cursor.accept('clause') ?? cursor.accept('group');
    if (!part)
      return cursor.failExpecting(parts.when ? '`and`, `or`, `fix`, `clause` or `group`' : '`when` and a condition');
    if (part.text in parts) cursor.fail('syntax', part, `This rule already has a \`${part.text}\`. Keep one of them.`);
    if (part.text === 'when') parts.when = parseCondition(cursor);
    else if (part.text === 'fix') parts.fix = parseText(cursor, 'the fix in double quotes');
    else if (part.text === 'group') {
      if (kind !== 'finding') cursor.report('syntax', part, 'Only a finding has a `group`. Remove this.');
      parts.group = parseNewName(cursor);
    } else {
      parts.clause = cursor.take('word', "a clause's id");
      if (cursor.accept('settles')) parts.isSettledByClause = Boolean(cursor.expect('it'));
    }
    Object.assign(spans, { [part.text]: { start: part.start, end: cursor.previous().end } });
  }
  return {
    kind,
    name,
    severity,
    rating,
    title,
    spans,
    ...parts,
    when: parts.when ?? cursor.failExpecting('`when` and a condition'),
  };
}

/** Adjacent quoted texts are one text, so that a long one can span lines. */
function parseText(cursor: Cursor, wanted: string): string {
  const pieces = [cursor.take('text', wanted).text];
  while (cursor.peek()?.kind === 'text') pieces.push(cursor.take('text', wanted).text);
  const text = pieces.map((piece) => piece.trim()).join(' ');
  if (text === '') cursor.report('syntax', cursor.previous(), 'This text is empty. Write what a reader should see.');
  return text;
}
