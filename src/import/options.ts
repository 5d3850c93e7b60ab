/** What overrules the importer's own findings. A column is a letter, a heading, or `none`. */
export interface LayoutOptions {
  readonly sheet?: readonly string[];
  readonly headerRow?: number;
  readonly codeColumn?: string;
  readonly questionColumn?: string;
  /** Several, where the answer is a mark under one of their headings. */
  readonly answerColumn?: readonly string[];
  readonly commentColumn?: readonly string[];
  readonly sectionColumn?: string;
  readonly weightColumn?: string;
}

export interface ImportOptions extends LayoutOptions {
  /** More words for each of these answers. */
  readonly yes?: readonly string[];
  readonly no?: readonly string[];
  readonly notApplicable?: readonly string[];
  readonly framework?: string;
  readonly frameworkVersion?: string;
  readonly vendor?: string;
  readonly service?: string;
  /** The buyer answers from this file, because the vendor will not. */
  readonly desk?: boolean;
}

export const statesLayout = (options: LayoutOptions): boolean =>
  [options.headerRow, options.questionColumn, options.codeColumn, options.answerColumn].some(
    (flag) => flag !== undefined,
  );
