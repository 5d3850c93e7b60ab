/** The same text, as the one copy that V8 keeps of a key. Two such copies are compared by address. */
export function interned<Text extends string>(text: Text): Text {
  // With a prototype, each new key would cost V8 a new shape.
  const holder = Object.create(null);
  holder[text] = 0;
  return Object.keys(holder)[0] as Text;
}
