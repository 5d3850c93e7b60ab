/** The `answers` of a response, or a context, as written. */
export type Entries = Readonly<Record<string, unknown>>;

/** Looks up an id. One such as `constructor` must not find what every object inherits. */
export const entryIn = (entries: Entries, id: string): unknown =>
  Object.hasOwn(entries, id) ? entries[id] : undefined;
