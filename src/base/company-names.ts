/** Runs of letters and of digits, so that case, accents and punctuation drop out. `5p3` is how some ids spell 5.3. */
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

/** A company's name as two spellings of it share it. */
export const companyKey = (name: string): string =>
  nameTokens(name)
    .filter((token, index) => index === 0 || !LEGAL_FORMS.has(token))
    .join(' ');
