import { randomBank } from './generated-banks.js';
import { filesOf } from './generated-files.js';
import { AWKWARD_TEXTS, styledYaml } from './styled-yaml.js';

/** The texts of a generated bank with awkward wording, in any style, and with some parts in files of their own. */
export function styledBank(d) {
  const { 'bank.yaml': main, ...others } = JSON.parse(JSON.stringify(filesOf(randomBank(d))));
  const wording = () => d.pick(AWKWARD_TEXTS) + d.pick(['', '', '\n']);
  const sharedOptions = new Map();
  for (const question of main.sections.flatMap(({ questions = [] }) => questions)) {
    Object.assign(question, { text: wording() }, d.chance(40) && { help: wording(), topic: wording() });
    if (d.chance(20)) Object.assign(question, { historical: false, about: 'service' });
    // One object in two places may be written as an anchor and an alias.
    const key = JSON.stringify(question.options);
    if (key) question.options = sharedOptions.get(key) ?? sharedOptions.set(key, question.options).get(key);
  }
  const parts = {};
  const inFile = (name, data) => {
    parts[name] = data;
    return name;
  };
  main.sections = main.sections.map((section) =>
    d.chance(40) ? inFile(`parts/${section.id}.yaml`, section) : section,
  );
  if (d.chance(30)) main.context = inFile(d.pick(['facts.yaml', '../facts.yaml']), main.context);
  else if (d.chance(40)) main.context = [inFile('facts.yaml', main.context.slice(0, 1)), ...main.context.slice(1)];
  const entries = Object.entries({ 'bank.yaml': main, ...parts, ...others });
  let notes = 0;
  const renumbered = (text) => text.replace(/# note \d+\./g, () => `# note ${++notes}.`);
  return Object.fromEntries(
    entries.map(([name, data]) => [name, typeof data === 'string' ? data : renumbered(styledYaml(d, data))]),
  );
}
