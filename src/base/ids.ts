const LONGEST_ID = 40;

/** The nearest valid id. `prefix` is put in front where it would not start with a letter. */
export function idFrom(text: string, prefix: string): string {
  const plain = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '_');
  const id = plain.slice(0, LONGEST_ID).replace(/^_|_$/g, '');
  return /^[a-z]/.test(id) ? id : [prefix, id].filter(Boolean).join('_');
}

/** Returns a function that hands out each name once, and numbers it when it is asked for again. */
export function uniqueNamer(numbered: (name: string, copy: number) => string = (name, copy) => `${name}_${copy}`) {
  const copies = new Map<string, number>();
  return (wanted: string): string => {
    let name = wanted;
    while (copies.has(name)) {
      const copy = (copies.get(wanted) ?? 1) + 1;
      copies.set(wanted, copy);
      name = numbered(wanted, copy);
    }
    copies.set(name, 1);
    return name;
  };
}
