import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { isScalar, visit } from 'yaml';
import { Source } from '../base/source.js';
import { decodeText } from '../input/decode-text.js';
import { packaged } from '../input/packaged.js';
import { parseDocument } from '../input/yaml-syntax.js';
import type { Bank } from './bank.js';

const SCHEMAS: Readonly<Record<string, string>> = {
  'bank.yaml': 'bank',
  'clauses.yaml': 'clauses',
  'tests.yaml': 'tests',
};

/** Replaces some values of a YAML or JSON text, and leaves its comments and layout as they are. */
function replaceValues(text: string, replacement: (key: string, value: string) => string | undefined): string {
  const source = new Source('', text);
  const edits: { start: number; end: number; value: string }[] = [];
  visit(parseDocument(source), {
    Scalar(role, { value, range, type }, path) {
      // Only top-level values and the items of top-level lists are replaced. The path to one is the document, its map,
      // a pair of that map and, for an item, the list.
      const top = path[2] as { key?: unknown } | undefined;
      const next =
        role !== 'key' && path.length <= 4 && isScalar(top?.key)
          ? replacement(String(top.key.value), String(value))
          : undefined;
      const isBare = type === 'PLAIN' && /^(?!(true|false|null)$)[a-z][\w./-]*$/.test(next ?? '');
      if (next !== undefined && range)
        edits.push({ start: range[0], end: range[1], value: isBare ? next : JSON.stringify(next) });
    },
  });
  return edits.reduceRight(
    (result, { start, end, value }) => result.slice(0, start) + value + result.slice(end),
    source.text,
  );
}

/** Points an editor at the copy of a schema inside the new bank. */
function withSchemaComment(text: string, path: string, schema: string): string {
  const target = posix.relative(posix.dirname(path), `schemas/${schema}.schema.json`);
  return `# yaml-language-server: $schema=${target}\n${text.replace(/^# yaml-language-server:.*\n/, '')}`;
}

export function filesUnder(folder: string, name: string): string[] {
  const path = join(folder, name);
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [name];
  const all = readdirSync(path, { recursive: true, encoding: 'utf8' }).map(
    (inner) => `${name}/${inner.replaceAll(sep, '/')}`,
  );
  return all.filter((inner) => statSync(join(folder, inner)).isFile());
}

/** A file that the bank shares with its neighbours moves inside the copy. */
const pathInCopy = (path: string): string => posix.normalize(path.replaceAll('\\', '/')).replace(/^\.\.\//, 'common/');

/** The files of a self-contained copy of a bank under a new id, with its tests, examples and the schemas. */
export function copyOfBank(bank: Bank, folder: string, id: string): Map<string, string | Uint8Array> {
  const files = new Map<string, string | Uint8Array>();
  const rebased = (key: string, value: string) => {
    if (key === 'id') return id;
    const namesFile = ['context', 'sections', 'definitions'].includes(key);
    return namesFile && pathInCopy(value) !== value ? pathInCopy(value) : undefined;
  };

  for (const [path, text] of Object.entries(bank.files)) {
    const content = path === 'bank.yaml' ? replaceValues(text, rebased) : text;
    files.set(
      pathInCopy(path),
      /\.ya?ml$/.test(path)
        ? withSchemaComment(
            content,
            pathInCopy(path),
            SCHEMAS[path] ?? (/^definitions:/m.test(text) ? 'clauses' : 'bank-part'),
          )
        : content,
    );
  }
  for (const path of [...filesUnder(folder, 'tests.yaml'), ...filesUnder(folder, 'examples')]) {
    const bytes = readFileSync(join(folder, path));
    const schema = SCHEMAS[path] ?? /^examples\/[^/]+\/(response|context|review)\.(?:ya?ml|json)$/.exec(path)?.[1];
    if (!schema) files.set(path, bytes);
    else {
      const text = replaceValues(decodeText(bytes, join(folder, path)), (key) =>
        schema === 'response' && key === 'bank' ? id : undefined,
      );
      files.set(path, path.endsWith('.json') ? text : withSchemaComment(text, path, schema));
    }
  }
  for (const path of filesUnder(packaged(''), 'schemas')) files.set(path, readFileSync(packaged(path)));
  return files;
}
