/**
 * Splits a name into runs of letters and runs of digits, without case, accents or punctuation. Some model ids write 5.3
 * as `5p3`, so a `p` between digits counts as a full stop.
 */
export const nameTokens = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/(?<=\d)p(?=\d)/g, '.')
    .match(/\p{L}+|\p{N}+/gu) ?? [];

const LEGAL_FORMS = new Set(
  'inc ltd llc limited corp corporation co company gmbh ag sa sas bv plc oy ab pty'.split(' '),
);

/** A key that is the same for different spellings of a company's name, such as "Acme, Inc." and "ACME". */
export const companyKey = (name: string): string =>
  nameTokens(name)
    .filter((token, index) => index === 0 || !LEGAL_FORMS.has(token))
    .join(' ');
