const PARTS = Symbol('parts');

interface Holder {
  /** Each is a function until it is first read. No part is itself a function. */
  readonly [PARTS]: Record<string, unknown>;
}

const PRINTER = Symbol.for('nodejs.util.inspect.custom');
const PRINTED_WHOLE = {
  value(this: object) {
    return { ...this };
  },
};

// Objects that share their accessors share a shape, which makes them several times cheaper to create.
const accessors = new Map<string, PropertyDescriptor>();

function accessorFor(key: string): PropertyDescriptor {
  const accessor = accessors.get(key) ?? {
    enumerable: true,
    configurable: true,
    get(this: Holder) {
      const parts = this[PARTS];
      const part = parts[key];
      if (typeof part === 'function') parts[key] = part();
      return parts[key];
    },
    set(this: Holder, value: unknown) {
      this[PARTS][key] = value;
    },
  };
  accessors.set(key, accessor);
  return accessor;
}

/**
 * Adds `parts` to `start`, in order. One that is given as a function is built when it is first read.
 * The object still copies, compares, prints and turns into JSON as plain data does.
 */
export function onDemand<Start extends object, Rest extends object>(
  start: Start,
  parts: { [Key in keyof Rest]: Rest[Key] | (() => Rest[Key]) },
): Start & Rest {
  Object.defineProperty(start, PARTS, { value: parts });
  Object.defineProperty(start, PRINTER, PRINTED_WHOLE);
  for (const key in parts) {
    if (typeof parts[key] === 'function') Object.defineProperty(start, key, accessorFor(key));
    else (start as Record<string, unknown>)[key] = parts[key];
  }
  return start as Start & Rest;
}

/** Builds a value the first time that it is wanted. */
export function once<T extends object>(build: () => T): () => T {
  let built: T | undefined;
  return () => (built ??= build());
}
