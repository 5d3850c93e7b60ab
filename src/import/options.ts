import type { Mapping } from '../generated/mapping.js';

/** Shorthand for a mapping that says the same of every table. A column is a letter, a heading, or `none`. */
export interface Shorthand {
  readonly sheet?: readonly string[];
  readonly headerRow?: number;
  readonly codeColumn?: string;
  readonly questionColumn?: string;
  /** Several, where the answer is a mark under one of their headings. */
  readonly answerColumn?: readonly string[];
  readonly commentColumn?: readonly string[];
  readonly sectionColumn?: string;
  readonly weightColumn?: string;
  /** More words for each of these answers. */
  readonly yes?: readonly string[];
  readonly no?: readonly string[];
  readonly notApplicable?: readonly string[];
  readonly framework?: string;
  readonly frameworkVersion?: string;
}

export interface ImportOptions extends Shorthand {
  /** The shorthand overrules it. */
  readonly mapping?: Mapping;
  readonly vendor?: string;
  readonly service?: string;
  /** The buyer answers from this file, because the vendor will not. */
  readonly desk?: boolean;
}
