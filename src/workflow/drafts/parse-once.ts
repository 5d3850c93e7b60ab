import type { Source } from '../../base/source.js';
import { parseDocument } from '../../input/yaml-syntax.js';

/** A parsed file takes many times the memory of its text. */
const MOST_CHARACTERS = 1_000_000;

/** By their texts, the one used last at the end. */
const documents = new Map<string, ReturnType<typeof parseDocument>>();
let characters = 0;

/** An edit changes one file of a draft, so each thread keeps the others as it parsed them. Nothing may change these. */
export function parseOnce(source: Source): ReturnType<typeof parseDocument> {
  const { text } = source;
  const document = documents.get(text) ?? parseDocument(source);
  if (!documents.delete(text)) characters += text.length;
  documents.set(text, document);
  for (const oldest of documents.keys()) {
    if (characters <= MOST_CHARACTERS) break;
    documents.delete(oldest);
    characters -= oldest.length;
  }
  return document;
}
