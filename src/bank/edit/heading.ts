// The top of bank.yaml: what a bank is called, and its version.
import { isRecord } from '../../base/read-value.js';
import { YamlText } from './yaml-text.js';
import type { YamlValue } from './yaml-writing.js';

type Files = Readonly<Record<string, string>>;

const KEY_ORDER = ['format', 'id', 'version', 'replaces', 'title', 'description', 'respondent'] as const;

/** A key that is `undefined` is removed, and one that is left out stays as it is. */
export type Heading = { readonly [Key in (typeof KEY_ORDER)[number]]?: YamlValue | undefined };

export function withHeading(files: Files, heading: Heading): Files {
  let yaml = new YamlText('bank.yaml', files['bank.yaml'] ?? '');
  for (const [key, value] of Object.entries(heading)) {
    const present = yaml.get([key]);
    // A folded text ends in a line break that no form shows.
    if (typeof present !== 'string' || present.trim() !== value) yaml = yaml.set([key], value, KEY_ORDER);
  }
  return { ...files, 'bank.yaml': yaml.text };
}

/** The files of a new bank that starts from these. Its examples answer the new bank. */
export function renamed(files: Files, id: string, title: string): Files {
  const examples = Object.entries(files).flatMap(([path, text]) => {
    const yaml = /^examples\/[^/]+\/response\.(ya?ml|json)$/.test(path) && new YamlText(path, text);
    return yaml && isRecord(yaml.get()) ? [[path, yaml.set(['bank'], id).set(['version'], '1.0.0').text]] : [];
  });
  return {
    ...withHeading(files, { id, title, version: '1.0.0', replaces: undefined }),
    ...Object.fromEntries(examples),
  };
}
