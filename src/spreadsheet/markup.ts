export const MAIN_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text as a workbook holds it. What XML cannot hold, and what looks like the escape for that, is escaped. */
export function escapeXml(text: string): string {
  const hex = (character: string) => character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return text
    .replace(/_(?=x[0-9a-fA-F]{4})|[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu, (character) => `_x${hex(character)}_`)
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

/** One element. Attributes are escaped, and left out when undefined; `content` is XML already. */
export function tag(
  name: string,
  attributes: Readonly<Record<string, string | number | undefined>> = {},
  content: string | readonly string[] = '',
): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeXml(String(value))}"`,
  );
  const inner = typeof content === 'string' ? content : content.join('');
  return `<${name}${written.join('')}${inner === '' ? '/>' : `>${inner}</${name}>`}`;
}

/** A list element with its count, or nothing: Excel takes an empty one for damage. */
export const listTag = (name: string, items: readonly string[]): string =>
  items.length > 0 ? tag(name, { count: items.length }, items) : '';

/** Numbers distinct pieces of XML in the order in which they are first used. */
export class XmlPool {
  readonly #numbers = new Map<string, number>();

  constructor(...first: string[]) {
    for (const xml of first) this.numberOf(xml);
  }

  numberOf(xml: string): number {
    const number = this.#numbers.get(xml) ?? this.#numbers.size;
    this.#numbers.set(xml, number);
    return number;
  }

  get all(): string[] {
    return [...this.#numbers.keys()];
  }
}
