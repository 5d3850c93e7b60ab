/** The same text, as the one copy that V8 keeps of a key. Two such copies are compared by address. */
export const interned = <Text extends string>(text: Text): Text => Object.keys({ [text]: 0 })[0] as Text;
