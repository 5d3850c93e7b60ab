import { posix } from 'node:path';
import { attempt } from '../../base/diagnostic.js';
import type { Path } from '../../input/origin.js';
import { YamlText } from './yaml-text.js';
import { isList, isYamlMap } from './yaml-writing.js';

type Files = Readonly<Record<string, string>>;

const indexesOf = (yaml: YamlText, path: Path): Path[] => {
  const list = yaml.get(path);
  return isList(list) ? list.map((_, index) => [...path, index]) : [];
};

/** Has each include of a bank among `versions` name that version. A bank that stands beside this one keeps its own. */
export function withIncludedVersions(files: Files, versions: Readonly<Record<string, string>>): Files {
  const pinned = (yaml: YamlText, section: Path) =>
    [section, ...indexesOf(yaml, [...section, 'policies'])].reduce((edited, path) => {
      const entry = edited.get(path);
      const id = isYamlMap(entry) && entry.version !== undefined ? String(entry.include) : '';
      const isOurs = Object.hasOwn(versions, id) && !Object.hasOwn(files, `../${id}/bank.yaml`);
      return isOurs ? edited.set([...path, 'version'], versions[id]) : edited;
    }, yaml);

  const edited = { ...files };
  let main = new YamlText('bank.yaml', files['bank.yaml'] ?? '');
  for (const section of indexesOf(main, ['sections'])) {
    const entry = main.get(section);
    const path = typeof entry === 'string' ? posix.normalize(entry.replaceAll('\\', '/')) : '';
    const text = Object.hasOwn(files, path) ? files[path] : undefined;
    if (!path) main = pinned(main, section);
    else if (text?.includes('include')) {
      // A file that cannot be read has an error of its own, and stays as it is.
      edited[path] = attempt([], () => pinned(new YamlText(path, text), []).text) ?? text;
    }
  }
  return { ...edited, 'bank.yaml': main.text };
}
