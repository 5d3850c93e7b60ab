import type { Choice, Pickable, PickableTest, PickedTest } from '../../../language/picks.js';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const optionFor = ({ id, label }: Choice) => element('option', { value: id }, label);

export function menu(label: string, options: readonly Node[], value: string, choose: (value: string) => void) {
  const select = element('select', { ariaLabel: label, oninput: () => choose(select.value) }, ...options);
  select.value = value;
  return select;
}

function subjectOptions(pickables: readonly Pickable[]): Node[] {
  const groups = new Map<string, HTMLOptGroupElement>();
  for (const pickable of pickables) {
    const group = groups.get(pickable.group) ?? element('optgroup', { label: pickable.group });
    groups.set(pickable.group, group);
    group.append(optionFor(pickable));
  }
  return [optionFor({ id: '', label: 'Pick a question…' }), ...groups.values()];
}

function answerControl(picked: PickedTest, { options }: Pickable, { takes, unit }: PickableTest, label: string) {
  const take = (...values: string[]) => {
    picked.values = values;
  };
  if (takes === 'nothing') return '';
  if (takes === 'option') {
    return menu(label, [{ id: '', label: 'Pick an answer…' }, ...options].map(optionFor), picked.values[0] ?? '', take);
  }
  if (takes === 'number') {
    const input = element('input', { ariaLabel: label, inputMode: 'decimal', value: picked.values[0] ?? '' });
    input.oninput = () => take(input.value.trim());
    return element('span', { className: 'picker-amount' }, input, unit ?? '');
  }
  const boxes = options.map(({ id, label: text }) => {
    const box = element('input', { type: 'checkbox', checked: picked.values.includes(id) });
    box.oninput = () => take(...picked.values.filter((value) => value !== id), ...(box.checked ? [id] : []));
    return element('label', { className: 'choice', dir: 'auto' }, box, text);
  });
  return element('div', { className: 'picker-options', role: 'group', ariaLabel: label }, ...boxes);
}

/** The controls of one test, which change `picked` as they are used. */
export function testRow(picked: PickedTest, pickables: readonly Pickable[], number: number, remove: () => void) {
  const pickable = () => pickables.find(({ id }) => id === picked.subject);
  const test = () => pickable()?.tests.find(({ id }) => id === picked.test);
  const verb = element('div', {});
  const answer = element('div', {});

  function showAnswer(): void {
    const [subject, chosen] = [pickable(), test()];
    answer.replaceChildren(subject && chosen ? answerControl(picked, subject, chosen, `Answer ${number}`) : '');
  }
  function chooseTest(id: string): void {
    const before = test()?.takes;
    picked.test = id;
    if (test()?.takes !== before) picked.values = [];
    showAnswer();
  }
  function showTests(): void {
    const tests = pickable()?.tests.map(optionFor);
    verb.replaceChildren(tests ? menu(`Comparison ${number}`, tests, picked.test, chooseTest) : '');
    showAnswer();
  }
  const subject = menu(`Question ${number}`, subjectOptions(pickables), picked.subject, (id) => {
    picked.subject = id;
    picked.test = pickable()?.tests[0]?.id ?? '';
    picked.values = [];
    showTests();
  });
  showTests();
  const removal = { type: 'button', className: 'button link', ariaLabel: `Remove condition ${number}` } as const;
  const button = element('button', { ...removal, onclick: remove }, 'Remove');
  return element('li', { className: 'picker-row' }, subject, verb, answer, button);
}
