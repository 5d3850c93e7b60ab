/** The element that the templates guarantee is there. */
export function one<E extends HTMLElement = HTMLElement>(selector: string, root: ParentNode = document): E {
  const element = root.querySelector<E>(selector);
  if (!element) throw new Error(`The form has no ${selector}`);
  return element;
}

export const all = <E extends HTMLElement = HTMLElement>(selector: string, root: ParentNode = document): E[] => [
  ...root.querySelectorAll<E>(selector),
];

/** A copy of a `<template>`, with each `[data-slot]` filled as plain text, or removed if it has none. */
export function fromTemplate(id: string, slots: Readonly<Record<string, string | undefined>>): HTMLElement {
  const copy = one<HTMLTemplateElement>(`#${id}`).content.firstElementChild?.cloneNode(true) as HTMLElement;
  for (const slot of all('[data-slot]', copy)) {
    const text = slots[slot.dataset.slot ?? ''];
    if (text) slot.textContent = text;
    else slot.remove();
  }
  return copy;
}

/** Says something to screen readers without moving the focus. */
export function announce(text: string): void {
  one('#announcer').textContent = text;
}

export function showMessage(element: HTMLElement, text = ''): void {
  element.textContent = text;
  element.hidden = text === '';
}
